// Calls `solution` on the JSON lines of one file, and writes what it returns to another. All of
// it stands before the solution, out of reach of its macros, and takes few names from `std`.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace solution_caller {
FILE *in, *out;

bool eat(int wanted) {
    const int next = getc(in);
    return next == wanted || (ungetc(next, in), false);
}

void require(bool fits) {
    if (!fits) fputs("the case does not fit the parameters of solution()\n", stderr), exit(1);
}

template <class T> T read() {
    T value{};
    if constexpr (std::is_arithmetic_v<T>) {
        char word[400];
        require(fscanf(in, "%399[-+.0-9Eaeflrstu]", word) == 1);
        if constexpr (std::is_floating_point_v<T>) value = strtod(word, nullptr);
        else if constexpr (std::is_unsigned_v<T>) value = *word == 't' || *word == 'f' ? *word == 't' : strtoull(word, nullptr, 10);
        else value = strtoll(word, nullptr, 10);
    } else if constexpr (std::is_same_v<T, std::string>) {
        for (require(eat('"')); !eat('"');) {
            unsigned code;
            value += eat('\\') && eat('u') && fscanf(in, "%4x", &code) ? code : getc(in);
        }
    } else {
        for (require(eat('[')); !eat(']'); eat(',')) value.push_back(read<typename T::value_type>());
    }
    eat('\n');
    return value;
}

template <class T> void write(const T &value) {
    if constexpr (std::is_same_v<T, bool>) fputs(value ? "true" : "false", out);
    else if constexpr (std::is_floating_point_v<T>) {
        // The fewest digits that read back as the same number.
        char text[40];
        for (int digits = 6; digits <= 17; digits++)
            if (snprintf(text, sizeof text, "%.*g", digits, double(value)), T(strtod(text, nullptr)) == value) break;
        fputs(text, out);
    } else if constexpr (std::is_integral_v<T>) fputs(std::to_string(value).c_str(), out);
    else if constexpr (std::is_same_v<T, std::string>) {
        putc('"', out);
        for (unsigned char c : value) fprintf(out, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
        putc('"', out);
    } else {
        putc('[', out);
        for (size_t at = 0; at < value.size(); at++) fputs(at ? "," : "", out), write(value[at]);
        putc(']', out);
    }
}

template <class Returned, class... Parameters> void call_solution(Returned (*function)(Parameters...)) {
    struct Call {
        Call(decltype(function) callee, std::decay_t<Parameters>... values) {
            require(eat(EOF));
            write(callee(static_cast<Parameters &&>(values)...));
        }
    };
    // Only braces promise to evaluate from left to right.
    Call{function, read<std::decay_t<Parameters>>()...};
}

void run_solution();
}

int main(int, char **paths) {
    solution_caller::in = fopen(paths[1], "rb");
    solution_caller::out = fopen(paths[2], "wb");
    solution_caller::run_solution();
}

#define main trial_main
#include "Main.cc"

void solution_caller::run_solution() { call_solution(solution); }
