// Join MAIN OUTPUT joins a Java project, as projects/joiners.cpp describes. The site takes one file with no package.
// javac says which files the main one needs and what each name means, and each is then written to mean the same there.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import javax.tools.*;

public class Join {
    static final int SITE_VERSION = 21;
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StringBuilder REPORT = new StringBuilder();

    static class Source extends SimpleJavaFileObject {
        final Path path;
        final String text;
        String className = "";  // by which javac asks for it

        Source(Path path, String text) {
            super(URI.create("source:/" + path.toUri().getRawPath()), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        static Source read(Path path) throws IOException {
            byte[] bytes = Files.readAllBytes(path);
            boolean isWide = bytes.length > 1 && (bytes[0] == -1 || bytes[0] == -2);
            String text = new String(bytes, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
            return new Source(path, text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n'));
        }

        @Override public CharSequence getCharContent(boolean ignoresErrors) { return text; }
        @Override public String getName() { return path.toString(); }
        @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
    }

    static Source sourceOf(CompilationUnitTree unit, Collection<Source> sources) {
        return sources.stream().filter(one -> one.toUri().equals(unit.getSourceFile().toUri())).findFirst().get();
    }

    static String packageOf(CompilationUnitTree unit) { return Objects.toString(unit.getPackageName(), ""); }

    static List<String> classesOf(CompilationUnitTree unit) {
        List<String> names = new ArrayList<>();
        for (Tree tree : unit.getTypeDecls()) {
            String prefix = packageOf(unit).isEmpty() ? "" : packageOf(unit) + ".";
            if (tree instanceof ClassTree) names.add(prefix + ((ClassTree) tree).getSimpleName());
        }
        return names;
    }

    static Iterable<? extends CompilationUnitTree> parse(List<Source> sources) throws IOException {
        if (sources.isEmpty()) return List.of();
        return ((JavacTask) JAVAC.getTask(null, null, ignored -> {}, List.of("-proc:none"), null, sources)).parse();
    }

    // The root of the main file's packages, and then those of the modules that its Maven or Gradle build names.
    static List<Path> sourceRoots(Path main, String inPackage) throws IOException {
        Path root = main.getParent();
        for (String rest = "." + inPackage; rest.endsWith("." + root.getFileName()); root = root.getParent())
            rest = rest.substring(0, rest.length() - root.getFileName().toString().length() - 1);
        List<Path> roots = new ArrayList<>(List.of(root));
        for (int next = 0; next < roots.size() && root.endsWith("src/main/java"); ++next) {
            Path module = roots.get(next).resolve("../../..").normalize();
            for (String name : List.of("pom.xml", "build.gradle", "build.gradle.kts")) {
                if (!Files.exists(module.resolve(name))) continue;
                REPORT.append("saw ").append(module.resolve(name)).append('\n');
                Matcher named = Pattern.compile("(?:<artifactId>|project\\(.:)([\\w.-]+)")
                    .matcher(Source.read(module.resolve(name)).text);
                while (named.find()) {
                    Path other = module.resolveSibling(named.group(1)).resolve("src/main/java");
                    if (Files.isDirectory(other) && !roots.contains(other)) roots.add(other);
                }
            }
        }
        return roots;
    }

    static List<Source> sourcesUnder(Path root, Path main) throws IOException {
        List<Source> sources = new ArrayList<>();
        Files.walkFileTree(root, Set.of(), 12, new SimpleFileVisitor<Path>() {
            int entries = 0;  // a bot may sit in a home folder

            @Override public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root) && folder.getFileName().toString().matches("\\..*|node_modules"))
                    return FileVisitResult.SKIP_SUBTREE;
                REPORT.append("saw ").append(folder).append("/\n");
                return FileVisitResult.CONTINUE;
            }

            @Override public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (file.toString().endsWith(".java") && Files.isRegularFile(file) && !file.equals(main)) {
                    REPORT.append("saw ").append(file).append('\n');
                    sources.add(Source.read(file));
                }
                return ++entries < 20_000 ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
            }

            @Override public FileVisitResult visitFileFailed(Path file, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        });
        sources.sort(Comparator.comparing((Source one) -> one.path.getNameCount()).thenComparing(one -> one.path));
        return sources;
    }

    // By full name. A file that declares a class again is another version of the bot, and gives way to the class's own.
    static Map<String, Source> classesNear(Source main) throws IOException {
        CompilationUnitTree mainUnit = parse(List.of(main)).iterator().next();
        Map<String, Source> classes = new TreeMap<>();
        for (String name : classesOf(mainUnit)) classes.put(name, main);
        for (Path root : sourceRoots(main.path, packageOf(mainUnit))) {
            List<Source> sources = sourcesUnder(root, main.path);
            List<CompilationUnitTree> units = new ArrayList<>();
            parse(sources).forEach(units::add);
            units.sort(Comparator.comparing(unit -> classesOf(unit).stream()
                .noneMatch(name -> unit.getSourceFile().getName().endsWith("/" + name.replace('.', '/') + ".java"))));
            for (CompilationUnitTree unit : units) {
                Source source = sourceOf(unit, sources);
                boolean isStray = packageOf(unit).isEmpty() && !source.path.getParent().equals(main.path.getParent());
                if (isStray || classesOf(unit).stream().anyMatch(classes::containsKey)) continue;
                for (String name : classesOf(unit)) classes.put(name, source);
            }
        }
        classes.values().removeIf(source -> source == main);
        return classes;
    }

    // Offers javac those classes, wherever their files are, and nothing from a class path.
    static JavaFileManager offering(Map<String, Source> classes) {
        return new ForwardingJavaFileManager<JavaFileManager>(JAVAC.getStandardFileManager(null, null, null)) {
            @Override public Iterable<JavaFileObject> list(Location place, String inPackage,
                    Set<JavaFileObject.Kind> kinds, boolean recurses) throws IOException {
                if (place != StandardLocation.CLASS_PATH) return super.list(place, inPackage, kinds, recurses);
                List<JavaFileObject> found = new ArrayList<>();
                classes.forEach((name, source) -> {
                    if (!name.substring(0, Math.max(name.lastIndexOf('.'), 0)).equals(inPackage)) return;
                    Source offered = new Source(source.path, source.text);
                    offered.className = name;
                    found.add(offered);
                });
                return found;
            }

            @Override public String inferBinaryName(Location place, JavaFileObject file) {
                return file instanceof Source ? ((Source) file).className : super.inferBinaryName(place, file);
            }
        };
    }

    static JavacTask task(Source source, Map<String, Source> classes, DiagnosticListener<JavaFileObject> listener,
            String... more) {
        List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn"));
        options.addAll(List.of(more));
        if (Runtime.version().feature() > SITE_VERSION) options.addAll(List.of("--release", "" + SITE_VERSION));
        return (JavacTask) JAVAC.getTask(null, offering(classes), listener, options, null, List.of(source));
    }

    static void stopAtErrors(DiagnosticCollector<JavaFileObject> found) {
        found.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).limit(10)
            .forEach(System.err::println);
        if (found.getDiagnostics().stream().anyMatch(one -> one.getKind() == Diagnostic.Kind.ERROR)) System.exit(1);
    }

    // Gives the classes their names in the one file, and rewrites each file by them.
    static class Flattener extends TreePathScanner<Void, Void> {
        final Trees trees;
        final Types types;
        final Map<Element, String> names = new HashMap<>();  // of the top-level classes, the library's too
        final Set<String> imports = new TreeSet<>();
        final TreeMap<Integer, Map.Entry<Integer, String>> edits = new TreeMap<>();
        final Set<Element> own = new HashSet<>();
        CompilationUnitTree unit;
        String text;

        Flattener(JavacTask task, List<CompilationUnitTree> units, Element mainClass) {
            trees = Trees.instance(task);
            types = task.getTypes();
            for (CompilationUnitTree each : units) {
                for (Element type : topLevelOf(trees, each)) {
                    String name = type.getSimpleName().toString();
                    String inPackage = packageOf(each).substring(packageOf(each).lastIndexOf('.') + 1);
                    while (names.containsValue(name) || (name.equals("Player") && type != mainClass))
                        name += "_" + inPackage;
                    names.put(type, name);
                    own.add(type);
                }
            }
        }

        static boolean isTopLevel(Element element) {
            return element instanceof TypeElement && element.getEnclosingElement() instanceof PackageElement;
        }

        String nameOf(Element type) {
            if (!isTopLevel(type)) return nameOf(type.getEnclosingElement()) + "." + type.getSimpleName();
            if (names.containsKey(type)) return names.get(type);
            String name = type.getSimpleName().toString();
            boolean isFree = !names.containsValue(name) && !name.equals("Player");
            if (isFree && !type.toString().equals("java.lang." + name)) imports.add("import " + type + ";\n");
            names.put(type, isFree ? name : type.toString());
            return names.get(type);
        }

        int start(Tree tree) { return (int) trees.getSourcePositions().getStartPosition(unit, tree); }
        int end(Tree tree) { return (int) trees.getSourcePositions().getEndPosition(unit, tree); }

        void replace(int from, int to, String with) {
            edits.put(from, Map.entry(to, with + text.substring(from, to).replaceAll("[^\n]", "")));
        }

        // javac adds trees of its own, which have no text.
        boolean isWritten(Tree tree, Name ending) {
            return start(tree) >= 0 && end(tree) > start(tree)
                && text.startsWith(ending.toString(), end(tree) - ending.length());
        }

        void replaceWord(int from, int to, String word, String with) {
            String pattern = "//.*|/\\*(?s:.*?)\\*/|\"[^\"\n]*\"|\\b(" + Pattern.quote(word) + ")\\b";
            for (Matcher found = Pattern.compile(pattern).matcher(text).region(from, to); found.find();) {
                if (found.group(1) == null) continue;
                replace(found.start(), found.end(), with);
                return;
            }
        }

        void rename(Tree declaration, ModifiersTree modifiers, Element type) {
            if (!own.contains(type) || end(declaration) < 0 || type.getSimpleName().contentEquals(names.get(type)))
                return;
            replaceWord(Math.max(start(declaration), end(modifiers)), end(declaration), "" + type.getSimpleName(),
                names.get(type));
        }

        boolean isInScope(Element member) {
            Element owner = member.getEnclosingElement();
            boolean isInherited = member.getKind() != ElementKind.METHOD || !owner.getKind().isInterface();
            Tree inner = null;
            for (TreePath path = getCurrentPath(); path != null; inner = path.getLeaf(), path = path.getParentPath()) {
                if (!(path.getLeaf() instanceof ClassTree)) continue;
                if (!((ClassTree) path.getLeaf()).getMembers().contains(inner)) continue;  // it is in the heading
                Element around = trees.getElement(path);
                if (around == null || around == owner) return true;
                if (isInherited && types.isSubtype(types.erasure(around.asType()), types.erasure(owner.asType())))
                    return true;
            }
            return false;
        }

        @Override public Void visitClass(ClassTree tree, Void nothing) {
            Element type = trees.getElement(getCurrentPath());
            if (own.contains(type) && end(tree.getModifiers()) > 0)
                replaceWord(start(tree), end(tree.getModifiers()), "public", "");
            rename(tree, tree.getModifiers(), type);
            return super.visitClass(tree, nothing);
        }

        @Override public Void visitMethod(MethodTree tree, Void nothing) {
            if (tree.getName().contentEquals("<init>"))
                rename(tree, tree.getModifiers(), trees.getElement(getCurrentPath().getParentPath()));
            return super.visitMethod(tree, nothing);
        }

        @Override public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
            Element element = trees.getElement(getCurrentPath());
            if (!isTopLevel(element)) return super.visitMemberSelect(tree, nothing);
            if (own.contains(element) && isWritten(tree, tree.getIdentifier()))
                replace(start(tree), end(tree), names.get(element));
            return null;
        }

        @Override public Void visitIdentifier(IdentifierTree tree, Void nothing) {
            Element element = trees.getElement(getCurrentPath());
            Tree parent = getCurrentPath().getParentPath().getLeaf();
            if (element == null || !isWritten(tree, tree.getName())) return null;
            if (isTopLevel(element)) {
                if (element.getSimpleName().equals(tree.getName())) replace(start(tree), end(tree), nameOf(element));
                return null;
            }
            boolean isMember = element.getEnclosingElement() instanceof TypeElement
                && (element instanceof TypeElement || element.getModifiers().contains(Modifier.STATIC));
            boolean isLabel = element.getKind() == ElementKind.ENUM_CONSTANT
                && (parent instanceof CaseTree || parent.getKind().name().endsWith("CASE_LABEL"))
                && !text.substring(start(parent), start(tree)).contains("->");
            boolean isAfterNew = parent instanceof NewClassTree && ((NewClassTree) parent).getIdentifier() == tree
                && ((NewClassTree) parent).getEnclosingExpression() != null;
            if (isMember && !isLabel && !isAfterNew && !isInScope(element))
                replace(start(tree), end(tree), nameOf(element.getEnclosingElement()) + "." + tree.getName());
            return null;
        }

        // Without its package and imports, on the same lines.
        String rewritten(CompilationUnitTree file) throws IOException {
            unit = file;
            text = file.getSourceFile().getCharContent(true).toString();
            edits.clear();
            if (unit.getPackage() != null) replace(start(unit.getPackage()), end(unit.getPackage()), "");
            for (Tree line : unit.getImports()) replace(start(line), end(line), "");
            for (Tree type : unit.getTypeDecls()) scan(new TreePath(new TreePath(unit), type), null);
            StringBuilder result = new StringBuilder(text);
            edits.descendingMap().forEach((from, edit) -> result.replace(from, edit.getKey(), edit.getValue()));
            return result.toString().stripTrailing() + "\n";
        }
    }

    static List<Element> topLevelOf(Trees trees, CompilationUnitTree unit) {
        List<Element> found = new ArrayList<>();
        for (Tree tree : unit.getTypeDecls()) {
            if (tree instanceof ClassTree) found.add(trees.getElement(new TreePath(new TreePath(unit), tree)));
        }
        return found;
    }

    static boolean hasMain(Element type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(method -> method.getSimpleName().contentEquals("main"));
    }

    static String joined(JavacTask task, List<CompilationUnitTree> units, Element mainClass) throws IOException {
        Flattener flattener = new Flattener(task, units, mainClass);
        List<String> bodies = new ArrayList<>();
        for (CompilationUnitTree unit : units) bodies.add(flattener.rewritten(unit));
        StringBuilder text = new StringBuilder(String.join("", flattener.imports));
        for (int i = 0; i < units.size(); ++i) {
            String body = bodies.get(i).replaceFirst("^\n+", "");
            REPORT.append(String.format(Locale.ROOT, "from %d %d %s\n", text.chars().filter(c -> c == '\n').count() + 1,
                bodies.get(i).length() - body.length() + 1, units.get(i).getSourceFile().getName()));
            text.append(body);
        }
        if (mainClass != null && !flattener.nameOf(mainClass).equals("Player")) {
            text.append("class Player { public static void main(String[] args) throws Throwable { ")
                .append(flattener.nameOf(mainClass)).append(".main(args); } }\n");
        }
        return text.toString();
    }

    public static void main(String[] arguments) throws IOException {
        Source main = Source.read(Path.of(arguments[0]));
        Path output = Path.of(arguments[1]);
        Path built = Files.createDirectory(output.resolve("classes"));
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task = task(main, classesNear(main), errors, "-d", built.toString());
        List<CompilationUnitTree> units = new ArrayList<>();
        task.addTaskListener(new TaskListener() {
            @Override public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) units.add(event.getCompilationUnit());
            }
        });
        task.analyze();
        stopAtErrors(errors);

        List<Element> declared = topLevelOf(Trees.instance(task), units.get(0));
        declared.sort(Comparator.comparing(type -> !type.getSimpleName().contentEquals("Player")));
        Element mainClass = declared.stream().filter(Join::hasMain).findFirst()
            .orElse(declared.stream().filter(type -> type.toString().equals("Player")).findFirst().orElse(null));
        boolean isWhole = units.size() == 1 && String.valueOf(mainClass).equals("Player") && declared.stream()
            .noneMatch(type -> type != mainClass && type.getModifiers().contains(Modifier.PUBLIC));
        String text = main.text;
        if (!isWhole) {
            units.subList(1, units.size()).sort(Comparator.comparing(unit -> unit.getSourceFile().getName()));
            text = joined(task, units, mainClass);
            Files.writeString(output.resolve("joined"), text);
        }
        // If this fails, Petri builds the file itself, and reports the errors by the user's own files.
        if (task(new Source(Path.of("/Player.java"), text), Map.of(), ignored -> {}, "-d", built.toString()).call())
            Files.move(built, output.resolve("built"));
        Files.writeString(output.resolve("report"), REPORT);
    }
}
