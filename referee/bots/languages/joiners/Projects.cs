// MSBuild says what a project holds: its files, symbols, implicit usings and the projects that it refers to.

using System.Text;
using Microsoft.Build.Evaluation;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

class Projects(string main, StringBuilder report)
{
    public static readonly CSharpParseOptions Site = new(LanguageVersion.CSharp12, preprocessorSymbols:
        ["RELEASE", "TRACE", "NET", "NET8_0", "NETCOREAPP", .. "5678".Select(n => $"NET{n}_0_OR_GREATER")]);

    static readonly MetadataReference[] Library = LoadLibrary();

    readonly Dictionary<string, CSharpCompilation> loaded = [];

    public bool IsFolderOfPrograms { get; private set; }

    // The site's .NET 8 if it is installed, and otherwise the oldest after it.
    static MetadataReference[] LoadLibrary()
    {
        string pack = Directory.GetDirectories($"{AppContext.GetData("Packs")}/Microsoft.NETCore.App.Ref")
            .Select(path => (path, major: int.Parse(Path.GetFileName(path).Split('.')[0])))
            .Where(one => one.major >= 8).MinBy(one => one.major).path;
        return [.. Directory.GetFiles($"{pack}/ref", "*.dll", SearchOption.AllDirectories)
            .Select(path => MetadataReference.CreateFromFile(path))];
    }

    public static CSharpCompilation Compile(string name, IEnumerable<SyntaxTree> trees) =>
        CSharpCompilation.Create(name, trees, Library, new(OutputKind.ConsoleApplication, allowUnsafe: true,
            optimizationLevel: OptimizationLevel.Release));

    public static SyntaxTree Parse(string text, string path, CSharpParseOptions options) =>
        CSharpSyntaxTree.ParseText(text, options, path, Encoding.UTF8);

    SyntaxTree Read(string path, CSharpParseOptions options)
    {
        report.Append($"saw {path}\n");
        return Parse(File.ReadAllText(path).Replace("\r\n", "\n").Replace('\r', '\n'), path, options);
    }

    // The main file's comes first.
    public List<CSharpCompilation> Load()
    {
        string folder = Path.GetDirectoryName(main);
        for (int steps = 0; steps < 4 && folder != null; ++steps, folder = Path.GetDirectoryName(folder))
        {
            report.Append($"saw {folder}/.csproj\n");
            foreach (string file in Directory.EnumerateFiles(folder, "*.csproj", new EnumerationOptions()).Order())
            {
                if (LoadIfItHasMain(file) is { } found) return [found, .. loaded.Values.Where(other => other != found)];
            }
        }
        var trees = SourcesUnder(Path.GetDirectoryName(main), 4).Where(path => path != main)
            .Select(path => Read(path, Site)).ToList();
        IsFolderOfPrograms = trees.RemoveAll(IsProgram) > 0;
        return [Compile("bot", WithoutOtherVersions([Read(main, Site), .. trees]))];
    }

    List<string> SourcesUnder(string folder, int depth)
    {
        report.Append($"saw {folder}/\n");
        var folders = Directory.EnumerateDirectories(folder, "*", new EnumerationOptions())
            .Where(path => depth > 0 && Path.GetFileName(path) is not ("bin" or "obj" or "node_modules")).Order();
        return [.. Directory.EnumerateFiles(folder, "*.cs", new EnumerationOptions()).Order(),
            .. folders.SelectMany(path => SourcesUnder(path, depth - 1))];
    }

    CSharpCompilation LoadIfItHasMain(string file)
    {
        Project project = Evaluate(file);
        return PathsOf(project, "Compile").Contains(main) ? Compile(project) : null;
    }

    Project Evaluate(string file)
    {
        var settings = new Dictionary<string, string> { ["Configuration"] = "Release" };
        Project Open() => new(file, settings, null, new ProjectCollection(), ProjectLoadSettings.IgnoreMissingImports);
        Project project = Open();
        if (project.GetPropertyValue("TargetFrameworks").Split(';')[0] is { Length: > 0 } framework)
        {
            settings["TargetFramework"] = framework;
            project = Open();
        }
        report.Append($"saw {file}\n");
        foreach (string import in project.Imports.Select(import => import.ImportedProject.FullPath))
        {
            if (!import.StartsWith((string)AppContext.GetData("Sdk"))) report.Append($"saw {import}\n");
        }
        SourcesUnder(project.DirectoryPath, 8);
        return project;
    }

    static IEnumerable<string> PathsOf(Project project, string item) => project.GetItems(item)
        .Select(one => Path.GetFullPath(one.EvaluatedInclude.Replace('\\', '/'), project.DirectoryPath)).Distinct();

    CSharpCompilation Compile(Project project)
    {
        if (loaded.TryGetValue(project.FullPath, out var known))
            return known ?? throw new Refusal($"{project.FullPath} refers to itself through other projects");
        loaded[project.FullPath] = null;
        var options = Site.WithPreprocessorSymbols(Site.PreprocessorSymbolNames.Union(project
            .GetPropertyValue("DefineConstants").Split([';', ',', ' '], StringSplitOptions.RemoveEmptyEntries)));
        var trees = PathsOf(project, "Compile").OrderBy(path => path != main).ThenBy(path => path)
            .Select(path => Read(path, options)).ToList();
        string usings = string.Concat(project.GetItems("Using").Select(item => "global using "
            + (item.GetMetadataValue("Static").ToLower() == "true" ? "static " : "")
            + (item.GetMetadataValue("Alias") is { Length: > 0 } alias ? $"{alias} = " : "")
            + $"{item.EvaluatedInclude};\n"));
        var direct = PathsOf(project, "ProjectReference").Select(file => Compile(Evaluate(file))).ToList();
        var references = direct.Concat(direct.SelectMany(
            other => other.References.OfType<CompilationReference>().Select(further => further.Compilation)));
        return loaded[project.FullPath] = Compile(project.GetPropertyValue("AssemblyName"),
            [.. WithoutOtherVersions(trees), Parse(usings, project.FullPath, options)])
            .AddReferences(references.Distinct().Select(other => other.ToMetadataReference()));
    }

    static bool IsProgram(SyntaxTree tree) => tree.GetRoot().DescendantNodes(node => node is not BlockSyntax).Any(
        node => node is GlobalStatementSyntax || node is MethodDeclarationSyntax { Identifier.Text: "Main" });

    // With their namespaces. Nested and partial ones are left out.
    public static IEnumerable<string> WholeTypesIn(SyntaxTree tree) => tree.GetRoot()
        .DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
        .OfType<BaseTypeDeclarationSyntax>().Where(type => !type.Modifiers.Any(SyntaxKind.PartialKeyword))
        .Select(type => string.Concat(type.Ancestors().OfType<BaseNamespaceDeclarationSyntax>().Reverse()
            .Select(space => $"{space.Name}.")) + type.Identifier + (type as TypeDeclarationSyntax)?.TypeParameterList);

    // A bundle often lies in its project. It may be the main file, or declare that file's types or its Main again.
    IEnumerable<SyntaxTree> WithoutOtherVersions(List<SyntaxTree> trees)
    {
        if (trees.FirstOrDefault()?.FilePath != main) return trees;
        string whole = trees[0].ToString();
        bool IsWithin(SyntaxTree tree) => tree.GetCompilationUnitRoot().Members is { Count: > 0 } members
            && members.All(member => whole.Contains(member.ToString()));
        return trees.Where(tree => tree == trees[0]
            || !(IsProgram(tree) || IsWithin(tree) || WholeTypesIn(tree).Intersect(WholeTypesIn(trees[0])).Any()));
    }
}
