package puyo_driver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/**
 * For each request on stdin, prints the solution's output, a NUL and its exit code. A request is a line with
 * two numbers, and a board. The numbers are for a switched solution: its change, and how often it may tick.
 */
public final class Serve {
    private static final int BOARD_BYTES = 84;
    private static final Input STDIN = new Input();
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /** The exit code, once there is one. Nothing is printed after that. */
    private static volatile Integer status;

    private static int chosen;
    private static int stepsLeft;

    private Serve() {}

    /** Takes the name of the solution's main class, or the path of its jar. */
    public static void main(String[] args)
            throws IOException, InterruptedException, ReflectiveOperationException {
        String main = args[0].endsWith(".jar") ? mainClassOf(args[0]) : args[0];
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream stderr = System.err;
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> end(1));
        while (true) {
            byte[] board = new byte[BOARD_BYTES];
            try {
                chosen = readNumber(requests);
                stepsLeft = readNumber(requests);
                requests.readFully(board);
            } catch (EOFException end) {
                return;
            }
            status = null;
            System.setIn(STDIN);
            STDIN.refill(board);
            System.setOut(new PrintStream(new Output()));
            System.setErr(stderr);
            run(main);
            STDOUT.write(new byte[] {0, (byte) (status == 0 ? '0' : '1')});
        }
    }

    /** The number of the change that a switched solution is to make. */
    public static int chosen() {
        return chosen;
    }

    /** What a switched solution calls at each turn of a loop, and in each method. */
    public static void tick() {
        if (--stepsLeft < 0) {
            exit(1);
        }
    }

    /** What the solution calls in place of System.exit. */
    public static void exit(int code) {
        end(code);
        throw new Error("exit");
    }

    private static synchronized void end(int code) {
        if (status == null) {
            status = code;
        }
    }

    private static void run(String main) throws InterruptedException {
        try {
            start(new FreshLoader().loadClass(main));
        } catch (InvocationTargetException | ExceptionInInitializerError crash) {
            end(1);
        } catch (ReflectiveOperationException cannotHost) {
            System.exit(1);
        }
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
            }
        }
        end(0);
    }

    /** From Java 25 on, main need not be public or static, nor take arguments. */
    private static void start(Class<?> solution) throws ReflectiveOperationException {
        Method main;
        try {
            main = solution.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException withoutArguments) {
            main = solution.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static int readNumber(DataInputStream requests) throws IOException {
        int number = 0;
        for (byte digit = requests.readByte(); digit >= '0'; digit = requests.readByte()) {
            number = 10 * number + digit - '0';
        }
        return number;
    }

    private static String mainClassOf(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** Standard input. It serves every run, since Java 25's IO.readln keeps its first reader for good. */
    private static final class Input extends ByteArrayInputStream {
        private Method readLine;

        Input() {
            super(new byte[0]);
            try {
                readLine = Class.forName("java.lang.IO").getMethod("readln");
            } catch (ReflectiveOperationException beforeJava25) {
                readLine = null;
            }
        }

        void refill(byte[] board) throws ReflectiveOperationException {
            // A run that stopped early has left its lines in that reader.
            boolean hasMore = readLine != null;
            while (hasMore) {
                hasMore = readLine.invoke(null) != null;
            }
            buf = board;
            pos = 0;
            count = board.length;
        }
    }

    /** Standard output, which a solution may close. */
    private static final class Output extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (status == null) {
                STDOUT.write(bytes, start, length);
            }
        }
    }

    /** Defines the solution's classes anew, so that their static fields start afresh. */
    private static final class FreshLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] code = CLASSES.computeIfAbsent(name, Serve::solutionClass);
            if (code.length == 0) {
                return super.loadClass(name, resolve);
            }
            return defineClass(name, code, 0, code.length);
        }
    }

    /** The bytes of one of the solution's classes, and none for a library's. */
    private static byte[] solutionClass(String name) {
        if (name.matches("(java|javax|jdk|sun|kotlin|puyo_driver)\\..*")) {
            return new byte[0];
        }
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        try (InputStream file = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            for (int next = file == null ? -1 : file.read(); next >= 0; next = file.read()) {
                code.write(next);
            }
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
        return code.size() == 0 ? new byte[0] : withOurExit(code.toByteArray());
    }

    /** Adds this class to the constant pool (JVMS 4.4), and points System.exit at it. */
    private static byte[] withOurExit(byte[] code) {
        final int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer pool = ByteBuffer.wrap(code);
        int[] entries = new int[pool.getChar(8)];
        int end = 10;
        for (int index = 1; index < entries.length; index++) {
            int tag = code[end];
            entries[index] = end;
            end += 1 + (tag == 1 ? 2 + pool.getChar(end + 1) : sizes[tag]);
            // A long or a double takes two places.
            index += sizes[tag] == 8 ? 1 : 0;
        }
        for (int entry : entries) {
            if (code[entry] == 10
                    && nameOf(pool, entries, entry + 1).equals("java/lang/System")
                    && nameOf(pool, entries, entry + 3).equals("exit")) {
                pool.putChar(entry + 1, (char) (entries.length + 1));
            }
        }
        byte[] name = "puyo_driver/Serve".getBytes(StandardCharsets.US_ASCII);
        ByteBuffer patched = ByteBuffer.allocate(code.length + name.length + 6).put(code, 0, end);
        patched.put((byte) 1).putChar((char) name.length).put(name);
        patched.put((byte) 7).putChar((char) entries.length).put(code, end, code.length - end);
        return patched.putChar(8, (char) (entries.length + 2)).array();
    }

    /** The name in the entry whose index stands at that offset. */
    private static String nameOf(ByteBuffer pool, int[] entries, int offset) {
        int text = entries[pool.getChar(entries[pool.getChar(offset)] + 1)];
        return new String(pool.array(), text + 3, pool.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
