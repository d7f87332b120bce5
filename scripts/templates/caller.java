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
        Constructor<?> constructor = Class.forName("SOLUTION_CLASS").getDeclaredConstructor();
        constructor.setAccessible(true);
        for (Method method : constructor.getDeclaringClass().getDeclaredMethods()) {
            if (!method.getName().equals("solution") || method.getParameterCount() != text.split("\n").length) continue;
            ArrayList<Object> values = new ArrayList<>();
            for (Class<?> type : method.getParameterTypes()) values.add(read(type));
            method.setAccessible(true);
            Object returned = method.invoke(constructor.newInstance(), values.toArray());
            Files.write(Paths.get(paths[1]), json(returned).getBytes("UTF-8"));
            return;
        }
        throw new NoSuchMethodException("the case does not fit the parameters of solution()");
    }

    /** Reads a value, and the comma or line end after it. */
    static Object read(Class<?> type) {
        Object value;
        if (type.isArray()) {
            ArrayList<Object> items = new ArrayList<>();
            for (at++; text.charAt(at) != ']';) items.add(read(type.getComponentType()));
            value = Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(value, index, items.get(index));
            at++;
        } else if (type == String.class) {
            StringBuilder string = new StringBuilder();
            for (at++; text.charAt(at) != '"'; at++) {
                boolean isCode = text.charAt(at) == '\\' && text.charAt(++at) == 'u';
                string.append(isCode ? (char) Integer.parseInt(text.substring(at + 1, (at += 4) + 1), 16) : text.charAt(at));
            }
            value = string.toString();
            at++;
        } else {
            int start = at;
            while (",]\n".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            switch (type.getSimpleName().toLowerCase()) {
                case "boolean": value = Boolean.valueOf(word); break;
                case "long": value = Long.valueOf(word); break;
                case "float": value = Float.valueOf(word); break;
                case "double": value = Double.valueOf(word); break;
                default: value = Integer.valueOf(word);
            }
        }
        if (text.charAt(at) != ']') at++;
        return value;
    }

    static String json(Object value) {
        if (value instanceof Collection) return json(((Collection<?>) value).toArray());
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value.getClass().isArray()) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (int index = 0; index < Array.getLength(value); index++) items.add(json(Array.get(value, index)));
            return items.toString();
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : value.toString().toCharArray())
            quoted.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\" + "u%04x", (int) c) : c);
        return quoted + "\"";
    }
}
