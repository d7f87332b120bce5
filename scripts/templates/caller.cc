// Calls `solution` on the JSON lines of one file, and writes what it returns to another. All of
// it stands before the solution, out of reach of its macros, and takes few names from `std`.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace solution_caller {
FILE *in, *out;

// Passes the next character, if it is the wanted one.
bool eat(int wanted) {
    const int next = getc(in);
    if (next == wanted) return true;
    ungetc(next, in);
    return false;
}

void require(bool fits) {
    if (fits) return;
    fputs("the case does not fit the parameters of solution()\n", stderr);
    exit(1);
}

// A number or a boolean.
template <class T> T read_word() {
    char word[400];
    require(fscanf(in, "%399[-+.0-9Eaeflrstu]", word) == 1);
    if (word[0] == 't' || word[0] == 'f') return word[0] == 't';
    if (std::is_floating_point_v<T>) return strtod(word, nullptr);
    if (std::is_unsigned_v<T>) return strtoull(word, nullptr, 10);
    return strtoll(word, nullptr, 10);
}

// Our lines have no escape but those of a quote, a backslash and a control character's code.
std::string read_string() {
    std::string text;
    require(eat('"'));
    while (!eat('"')) {
        const bool is_escaped = eat('\\');
        if (is_escaped && eat('u')) {
            unsigned code;
            require(fscanf(in, "%4x", &code) == 1);
            text += char(code);
        } else {
            text += char(getc(in));
        }
    }
    return text;
}

template <class T> T read() {
    T value{};
    if constexpr (std::is_arithmetic_v<T>) {
        value = read_word<T>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = read_string();
    } else {
        require(eat('['));
        while (!eat(']')) {
            value.push_back(read<typename T::value_type>());
            eat(',');
        }
    }
    eat('\n');
    return value;
}

// With the fewest digits that read back as the same number.
template <class T> void write_float(T value) {
    char text[40];
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, double(value));
        if (T(strtod(text, nullptr)) == value) break;
    }
    fputs(text, out);
}

void write_string(const std::string &text) {
    putc('"', out);
    for (unsigned char byte : text) {
        if (byte < ' ' || byte == '"' || byte == '\\') {
            fprintf(out, "\\u%04x", byte);
        } else {
            putc(byte, out);
        }
    }
    putc('"', out);
}

template <class T> void write(const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        fputs(value ? "true" : "false", out);
    } else if constexpr (std::is_floating_point_v<T>) {
        write_float(value);
    } else if constexpr (std::is_integral_v<T>) {
        fputs(std::to_string(value).c_str(), out);
    } else if constexpr (std::is_same_v<T, std::string>) {
        write_string(value);
    } else {
        putc('[', out);
        for (size_t at = 0; at < value.size(); at++) {
            if (at > 0) putc(',', out);
            write(value[at]);
        }
        putc(']', out);
    }
}

template <class Returned, class... Parameters>
void call_solution(Returned (*function)(Parameters...)) {
    // Only braces promise to evaluate arguments from left to right, so the call is a constructor.
    struct Call {
        Call(decltype(function) callee, std::decay_t<Parameters>... values) {
            require(eat(EOF));
            write(callee(static_cast<Parameters &&>(values)...));
        }
    };
    Call{function, read<std::decay_t<Parameters>>()...};
}

void run_solution();
}

int main(int, char **paths) {
    solution_caller::in = fopen(paths[1], "rb");
    solution_caller::out = fopen(paths[2], "wb");
    solution_caller::run_solution();
}

// The solution may have a `main` of its own, to try things out.
#define main trial_main
#include "Main.cc"

void solution_caller::run_solution() { call_solution(solution); }
