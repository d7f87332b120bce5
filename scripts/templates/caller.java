import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.StringJoiner;

/** Calls `solution` on the JSON lines of one file, and writes what it returns to another. */
class SolutionCaller {
    static String text;
    static int at;

    public static void main(String[] paths) throws Exception {
        text = new String(Files.readAllBytes(Paths.get(paths[0])), "UTF-8");
        Class<?> owner = Class.forName("SOLUTION_CLASS");
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        Method solution = findSolution(owner, text.split("\n").length);
        solution.setAccessible(true);

        ArrayList<Object> values = new ArrayList<>();
        for (Class<?> type : solution.getParameterTypes()) {
            values.add(read(type));
        }
        Object returned = solution.invoke(constructor.newInstance(), values.toArray());
        Files.write(Paths.get(paths[1]), json(returned).getBytes("UTF-8"));
    }

    static Method findSolution(Class<?> owner, int parameterCount) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            boolean fits = method.getParameterCount() == parameterCount;
            if (fits && method.getName().equals("solution")) {
                return method;
            }
        }
        throw new NoSuchMethodException("the case does not fit the parameters of solution()");
    }

    /** Reads a value, and the comma or line end after it. */
    static Object read(Class<?> type) {
        Object value;
        if (type.isArray()) {
            value = readArray(type.getComponentType());
        } else if (type == String.class) {
            value = readString();
        } else {
            value = readWord(type);
        }
        if (text.charAt(at) != ']') {
            at++;
        }
        return value;
    }

    static Object readArray(Class<?> itemType) {
        ArrayList<Object> items = new ArrayList<>();
        at++;
        while (text.charAt(at) != ']') {
            items.add(read(itemType));
        }
        at++;
        Object array = Array.newInstance(itemType, items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    /** Our lines have no escape but those of a quote, a backslash and a control character's code. */
    static String readString() {
        StringBuilder string = new StringBuilder();
        at++;
        while (text.charAt(at) != '"') {
            if (text.charAt(at) != '\\') {
                string.append(text.charAt(at));
                at += 1;
            } else if (text.charAt(at + 1) != 'u') {
                string.append(text.charAt(at + 1));
                at += 2;
            } else {
                string.append((char) Integer.parseInt(text.substring(at + 2, at + 6), 16));
                at += 6;
            }
        }
        at++;
        return string.toString();
    }

    /** A number or a boolean. */
    static Object readWord(Class<?> type) {
        int start = at;
        while (",]\n".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        switch (type.getSimpleName().toLowerCase()) {
            case "boolean": return Boolean.valueOf(word);
            case "long": return Long.valueOf(word);
            case "float": return Float.valueOf(word);
            case "double": return Double.valueOf(word);
            default: return Integer.valueOf(word);
        }
    }

    static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof Collection) {
            return json(((Collection<?>) value).toArray());
        }
        if (!value.getClass().isArray()) {
            return quote(value.toString());
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int index = 0; index < Array.getLength(value); index++) {
            items.add(json(Array.get(value, index)));
        }
        return items.toString();
    }

    static String quote(String string) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : string.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                quoted.append(String.format("\\u%04x", (int) letter));
            } else {
                quoted.append(letter);
            }
        }
        return quoted + "\"";
    }
}
