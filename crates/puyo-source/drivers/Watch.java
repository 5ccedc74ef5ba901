package puyo_driver;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an instrumented solution calls. It writes the trace that puyo-hunt's trace.rs describes. */
public final class Watch {
    private static final int LONGEST_ROW = 16;
    private static final int LONGEST_ARRAY = 128;
    private static final int FIELD_COLUMNS = 6;
    private static final int FIELD_CELLS = 72;
    /** Deep enough to show endless recursion. The deeper a step is, the more it costs. */
    private static final int DEEPEST_CALL = 256;

    private static final PrintWriter TRACE = open();
    private static final Map<String, Object> VARIABLES = new HashMap<>();
    private static final List<Field> STATICS = new ArrayList<>();
    private static final Set<String> CLASSES = new HashSet<>();
    private static final Map<String, String> LAST = new HashMap<>();
    private static final Map<String, Integer> HASHES = new HashMap<>();
    /** The line that may have changed a variable since they were last looked at, or 0. */
    private static int pendingLine;
    private static int stepsLeft = Integer.parseInt(System.getenv("PUYO_STEPS"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(TRACE::flush));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> reportCrash(error));
    }

    private Watch() {}

    /** A condition, or the step of a loop, is about to be worked out. */
    public static boolean at(int line) {
        if (pendingLine != 0) {
            end(pendingLine);
        }
        pendingLine = line;
        return true;
    }

    /** A statement, or another turn of a loop, begins. */
    public static void begin(int line) {
        at(line);
        StackTraceElement[] stack = new Throwable().getStackTrace();
        if (CLASSES.add(stack[1].getClassName())) {
            watchStatics(stack[1].getClassName());
        }
        TRACE.append("> " + line + " " + stack.length + "\n");
        if (--stepsLeft <= 0 || stack.length > DEEPEST_CALL) {
            TRACE.append("~ " + line + "\n").flush();
            Runtime.getRuntime().halt(1);
        }
    }

    /** A variable has been given a value, or has been written through. */
    public static void see(String name, Object value) {
        VARIABLES.put(name, value);
    }

    /** A statement has ended. */
    public static void end(int line) {
        pendingLine = 0;
        for (Field field : STATICS) {
            try {
                VARIABLES.put(field.getName(), field.get(null));
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
        for (Map.Entry<String, Object> variable : VARIABLES.entrySet()) {
            Object value = variable.getValue();
            String rows = mayHaveChanged(variable.getKey(), value) ? rowsOf(value) : "";
            if (!rows.isEmpty() && !rows.equals(LAST.put(variable.getKey(), rows))) {
                TRACE.append("= " + line + " " + variable.getKey() + " " + rows + "\n");
            }
        }
    }

    /** A quick look at the usual kinds of field, which saves reading most of them cell by cell. */
    private static boolean mayHaveChanged(String name, Object value) {
        if (value instanceof char[][] || value instanceof int[][] || value instanceof boolean[][]) {
            Integer hash = Arrays.deepHashCode((Object[]) value);
            return !hash.equals(HASHES.put(name, hash));
        }
        return true;
    }

    private static String rowsOf(Object array) {
        List<Object> items = itemsOf(array, LONGEST_ARRAY);
        StringBuilder text = new StringBuilder();
        if (items == null || items.size() < FIELD_COLUMNS) {
            return "";
        } else if (itemsOf(items.get(0), 0) == null) {
            return items.size() < FIELD_CELLS ? "" : append(text, items).toString();
        }
        for (Object row : items.subList(0, Math.min(items.size(), LONGEST_ROW))) {
            append(text, itemsOf(row, LONGEST_ROW));
        }
        return text.toString();
    }

    private static StringBuilder append(StringBuilder text, List<Object> row) {
        for (int index = 0; row != null && index < row.size(); index++) {
            text.append(numberOf(row.get(index))).append(',');
        }
        return text.append('|');
    }

    /** The same in every run, and found without running any code of the solution's. */
    private static int numberOf(Object cell) {
        Object value = cell instanceof Enum ? ((Enum<?>) cell).name() : cell;
        return value != null && value.getClass().getName().startsWith("java.lang.") ? value.hashCode() : 0;
    }

    /** The first items of an array, a collection or a string; null for anything else. */
    private static List<Object> itemsOf(Object value, int most) {
        Object array = value;
        if (value instanceof Collection && value.getClass().getClassLoader() == null) {
            array = ((Collection<?>) value).toArray();
        }
        if (value instanceof CharSequence && ((CharSequence) value).length() != 1) {
            array = value.toString().toCharArray();
        }
        if (array == null || !array.getClass().isArray()) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Math.min(Array.getLength(array), most); index++) {
            items.add(Array.get(array, index));
        }
        return items;
    }

    private static void watchStatics(String name) {
        try {
            for (Field field : Class.forName(name).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    STATICS.add(field);
                }
            }
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }

    private static void reportCrash(Throwable error) {
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            line = line == 0 && CLASSES.contains(frame.getClassName()) ? frame.getLineNumber() : line;
        }
        String cause = error.toString().replaceFirst("^java\\.\\w+\\.", "").replaceAll("\\s+", " ");
        TRACE.append("! " + line + " " + cause + "\n").flush();
    }

    private static PrintWriter open() {
        try {
            return new PrintWriter("puyo-trace", "UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
