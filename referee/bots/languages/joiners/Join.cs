// join MAIN OUTPUT joins a C# project, as projects/joiners.cpp describes. The compiler says which files the main one
// needs and what each name means. In one file all usings are shared, so any name that changes by that is written out.

using System.Runtime.Loader;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;
using Microsoft.CodeAnalysis.Text;

class Refusal(string message) : Exception(message);

static class Start
{
    static int Main(string[] arguments)
    {
        string sdk = (string)AppContext.GetData("Sdk");
        Environment.SetEnvironmentVariable("MSBUILD_EXE_PATH", $"{sdk}/MSBuild.dll");
        Environment.SetEnvironmentVariable("MSBuildSDKsPath", $"{sdk}/Sdks");
        Environment.SetEnvironmentVariable("MSBuildEnableWorkloadResolver", "false");
        AssemblyLoadContext.Default.Resolving += (context, name) => new[] { $"{sdk}/Roslyn/bincore", sdk }
            .Select(folder => $"{folder}/{name.Name}.dll").Where(File.Exists).Select(context.LoadFromAssemblyPath)
            .FirstOrDefault();
        try
        {
            new Joiner(arguments[0], arguments[1]).Run();
            return 0;
        }
        catch (Exception error) when (error is Refusal or IOException or UnauthorizedAccessException
            || error.GetType().Name == "InvalidProjectFileException")
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}

// One of the user's files, and the edits that fit it for the one file. No edit moves a line.
class Part(SemanticModel model)
{
    public readonly SemanticModel Model = model;
    public readonly Dictionary<SimpleNameSyntax, ISymbol> Meanings = MeaningsIn(model);
    public readonly SortedDictionary<int, TextChange> Edits = [];

    public SyntaxTree Tree => Model.SyntaxTree;
    public CompilationUnitSyntax Root => Tree.GetCompilationUnitRoot();

    public static ISymbol MeaningOf(SemanticModel model, SimpleNameSyntax name) => model.GetSymbolInfo(name).Symbol;

    static Dictionary<SimpleNameSyntax, ISymbol> MeaningsIn(SemanticModel model) => model.SyntaxTree.GetRoot()
        .DescendantNodes().OfType<SimpleNameSyntax>().ToDictionary(name => name, name => MeaningOf(model, name));

    public void Replace(TextSpan span, string text) =>
        Edits[span.Start] = new(span, text + new string('\n', Tree.GetText().ToString(span).Count(c => c == '\n')));

    // An edit inside what another has replaced is void.
    public List<TextChange> Changes()
    {
        List<TextChange> changes = [];
        foreach (TextChange edit in Edits.Values)
        {
            if (changes.Count == 0 || changes[^1].Span.End <= edit.Span.Start) changes.Add(edit);
        }
        return changes;
    }
}

class Joiner(string main, string output)
{
    // The compiler calls extension methods of these names where the code does not write them.
    static readonly string[] Unwritten =
        ["Add", "Deconstruct", "GetEnumerator", "GetAwaiter", "Select", "SelectMany", "Where", "OrderBy"];
    static readonly string[] Reflection = ["GetTypes", "GetExportedTypes", "DefinedTypes", "CreateInstance"];
    static readonly SymbolDisplayFormat InFull = SymbolDisplayFormat.FullyQualifiedFormat
        .WithGlobalNamespaceStyle(SymbolDisplayGlobalNamespaceStyle.Omitted);

    readonly StringBuilder report = new();
    readonly List<Part> parts = [];
    readonly SortedSet<string> defines = new(StringComparer.Ordinal);
    readonly SortedSet<string> usings = new(StringComparer.Ordinal);

    public void Run()
    {
        var projects = new Projects(main, report);
        List<CSharpCompilation> compilations = projects.Load();
        SyntaxTree first = compilations[0].SyntaxTrees[0];
        bool IsWhole() => Build(Compile(first.ToString())).Success;
        bool isPart = first.ToString().Contains("partial ");
        if (!((projects.IsFolderOfPrograms || compilations[0].SyntaxTrees.Length == 1) && !isPart && IsWhole()))
        {
            TakeWhatIsNeeded(compilations);
            bool asksForSymbols = first.GetRoot().ContainsDirectives && first.Options != Projects.Site;
            if (parts.Count > 1 || asksForSymbols || !IsWhole()) Join(compilations);
        }
        File.WriteAllText($"{output}/report", report.ToString());
    }

    void TakeWhatIsNeeded(List<CSharpCompilation> compilations)
    {
        var homes = compilations.SelectMany(one => one.SyntaxTrees.Select(tree => (tree, one))).ToDictionary();
        List<SyntaxTree> needed = [compilations[0].SyntaxTrees[0], .. homes.Keys.Where(IsUsedUnseen)];
        for (int next = 0; next < needed.Count; ++next)
        {
            if (parts.Any(taken => taken.Tree.FilePath == needed[next].FilePath)) continue;
            SemanticModel model = homes[needed[next]].GetSemanticModel(needed[next]);
            var part = new Part(model);
            parts.Add(part);
            var declared = part.Root.DescendantNodes().OfType<BaseTypeDeclarationSyntax>()
                .Select(type => model.GetDeclaredSymbol(type));
            var candidates = part.Meanings.Where(name => name.Value == null)
                .SelectMany(name => model.GetSymbolInfo(name.Key).CandidateSymbols);
            var aliased = part.Meanings.Values.OfType<INamedTypeSymbol>().SelectMany(type => type.TypeArguments);
            needed.AddRange(part.Meanings.Values.Concat(declared).Concat(candidates).Concat(aliased)
                .Select(symbol => symbol as INamedTypeSymbol ?? symbol?.ContainingType).OfType<INamedTypeSymbol>()
                .SelectMany(type => type.DeclaringSyntaxReferences.Select(place => place.SyntaxTree)).Except(needed)
                .ToList());
            if (part.Meanings.Keys.Any(name => Reflection.Contains(name.Identifier.Text)))
                needed.AddRange(homes.Keys.Where(tree => tree.GetCompilationUnitRoot().Members.Any()));
        }
        var twice = parts.SelectMany(part => Projects.WholeTypesIn(part.Tree).Distinct().Select(type => (type, part)))
            .GroupBy(one => one.type, one => one.part.Tree.FilePath).FirstOrDefault(files => files.Count() > 1);
        if (twice != null) throw new Refusal($"{string.Join(" and ", twice)} both declare {twice.Key}: move one away");
    }

    static bool IsUsedUnseen(SyntaxTree tree) => tree.GetRoot().DescendantNodes(node => node is not BlockSyntax)
        .OfType<MethodDeclarationSyntax>().Any(method => method.AttributeLists.ToString().Contains("ModuleInitializer")
            || (Unwritten.Contains(method.Identifier.Text) && method.ParameterList.ToString().StartsWith("(this ")));

    void Join(List<CSharpCompilation> compilations)
    {
        foreach (Part part in parts)
        {
            SettleConditions(part);
            TakeUsings(part);
        }
        foreach (CSharpCompilation project in compilations.Where(one => parts.Any(p => p.Model.Compilation == one)))
        {
            foreach (SyntaxTree tree in project.SyntaxTrees)
            {
                foreach (var line in tree.GetCompilationUnitRoot().Usings.Where(one => one.GlobalKeyword != default))
                    Hoist(line, project.GetSemanticModel(tree));
            }
        }
        var (joined, starts) = Assemble();
        var changed = NamesThatChanged(joined, starts);
        if (changed.Count > 0)
        {
            foreach (var (part, name) in changed) WriteOut(part, name);
            (joined, starts) = Assemble();
            foreach (var (part, name) in NamesThatChanged(joined, starts))
            {
                int line = name.GetLocation().GetLineSpan().StartLinePosition.Line + 1;
                throw new Refusal($"{part.Tree.FilePath}:{line}: in one file, where all usings are shared, {name} "
                    + $"would no longer mean {part.Meanings[name]}: call it by its full name");
            }
        }
        SourceText text = joined.SyntaxTrees[0].GetText();
        foreach (var (part, start) in parts.Zip(starts))
            report.Append($"from {text.Lines.GetLinePosition(start).Line + 1} 1 {part.Tree.FilePath}\n");
        File.WriteAllText($"{output}/joined", text.ToString());
        Build(joined);  // if this fails, Petri builds the file itself, and reports the errors by the user's own files
    }

    // Each file has symbols of its own, so only the branches that it takes go in.
    void SettleConditions(Part part)
    {
        var symbols = part.Tree.Options.PreprocessorSymbolNames.ToHashSet();
        foreach (SyntaxTrivia trivia in part.Root.DescendantTrivia())
        {
            SyntaxNode line = trivia.GetStructure();
            if (line is DefineDirectiveTriviaSyntax { IsActive: true } define) symbols.Add(define.Name.Text);
            if (line is UndefDirectiveTriviaSyntax { IsActive: true } undefine) symbols.Remove(undefine.Name.Text);
            if (trivia.IsKind(SyntaxKind.DisabledTextTrivia) || trivia.IsDirective) part.Replace(trivia.FullSpan, "");
        }
        foreach (var (name, symbol) in part.Meanings.Where(one => one.Value is IMethodSymbol))
        {
            var conditions = symbol.GetAttributes().Where(one => one.AttributeClass?.Name == "ConditionalAttribute")
                .SelectMany(one => one.ConstructorArguments).Select(argument => (string)argument.Value).ToList();
            defines.UnionWith(conditions.Intersect(symbols).Select(one => $"#define {one}\n"));
            if (conditions.Count > 0 && !conditions.Intersect(symbols).Any()
                && name.Ancestors().OfType<InvocationExpressionSyntax>().FirstOrDefault()?.Parent
                    is ExpressionStatementSyntax call)
                part.Replace(call.Span, "{}");
        }
    }

    // A using of what was left out would not compile.
    bool IsThere(ISymbol symbol) => symbol != null && symbol.Locations.Any(
        place => place.IsInMetadata || parts.Any(part => part.Tree == place.SourceTree));

    void Hoist(UsingDirectiveSyntax line, SemanticModel model)
    {
        ISymbol target = model.GetSymbolInfo(line.NamespaceOrType).Symbol;
        if (line.Alias == null && IsThere(target))
            usings.Add($"using {(target is ITypeSymbol ? "static " : "")}{target.ToDisplayString(InFull)};\n");
    }

    void TakeUsings(Part part)
    {
        foreach (var line in part.Root.DescendantNodes().OfType<UsingDirectiveSyntax>())
        {
            if (line.Parent == part.Root) Hoist(line, part.Model);
            if (line.Parent == part.Root || !IsThere(part.Model.GetSymbolInfo(line.NamespaceOrType).Symbol))
                part.Replace(line.Span, "");
        }
        foreach (var name in part.Meanings.Keys.OfType<IdentifierNameSyntax>().Where(name => !IsInUsing(name)))
        {
            if (part.Meanings[name] is INamespaceOrTypeSymbol && part.Model.GetAliasInfo(name) is { } alias)
                part.Replace(name.Span, alias.Target.ToDisplayString(InFull));
        }
        foreach (var space in part.Root.Members.OfType<FileScopedNamespaceDeclarationSyntax>())
            part.Replace(space.SemicolonToken.Span, " {");
    }

    static bool IsInUsing(SyntaxNode name) => name.Ancestors().OfType<UsingDirectiveSyntax>().Any();

    static void WriteOut(Part part, SimpleNameSyntax name)
    {
        ISymbol symbol = part.Meanings[name];
        if (name.Parent is AttributeSyntax) symbol = symbol.ContainingType;
        bool isLeftmost = !name.GetFirstToken().GetPreviousToken().IsKind(SyntaxKind.DotToken);
        if (!isLeftmost || !(symbol is INamespaceOrTypeSymbol || symbol.IsStatic)) return;
        string owner = symbol.ContainingSymbol.ToDisplayString(InFull);
        if (symbol.ContainingSymbol is INamespaceSymbol { IsGlobalNamespace: true })
            part.Replace(name.Identifier.Span, $"global::{name.Identifier}");
        else
            part.Replace(name.Identifier.Span, $"{owner}.{name.Identifier}");
    }

    (CSharpCompilation, List<int>) Assemble()
    {
        var text = new StringBuilder(string.Concat(defines.Concat(usings)));
        List<int> starts = [];
        foreach (Part part in parts)
        {
            starts.Add(text.Length);
            text.Append(part.Tree.GetText().WithChanges(part.Changes()).ToString().TrimEnd()).Append('\n');
            if (part.Root.Members.OfType<FileScopedNamespaceDeclarationSyntax>().Any()) text.Append("}\n");
        }
        return (Compile(text.ToString()), starts);
    }

    static string KeyOf(ISymbol symbol) =>
        ((symbol as IMethodSymbol)?.ReducedFrom ?? symbol)?.OriginalDefinition.GetDocumentationCommentId();

    // Only types, namespaces and static members come by a using.
    List<(Part, SimpleNameSyntax)> NamesThatChanged(CSharpCompilation joined, List<int> starts)
    {
        SemanticModel model = joined.GetSemanticModel(joined.SyntaxTrees[0]);
        var byEnd = model.SyntaxTree.GetRoot().DescendantNodes().OfType<SimpleNameSyntax>()
            .Where(name => !name.IsMissing).ToDictionary(name => name.Identifier.Span.End);
        List<(Part, SimpleNameSyntax)> changed = [];
        foreach (var (part, start) in parts.Zip(starts))
        {
            List<TextChange> changes = part.Changes();
            foreach (var (name, symbol) in part.Meanings)
            {
                bool mayChange = symbol is INamespaceOrTypeSymbol and not ITypeParameterSymbol
                    or { IsStatic: true } or IMethodSymbol { IsExtensionMethod: true }
                    || name.Parent is AttributeSyntax;
                int end = name.Identifier.Span.End;
                bool isGone = changes.Any(edit => edit.Span.Contains(name.Identifier.Span)
                    && !edit.NewText.EndsWith(name.Identifier.Text));
                if (symbol == null || !mayChange || name.Identifier.Text == "var" || isGone) continue;
                end += start + changes.Where(edit => edit.Span.End <= end).Sum(e => e.NewText.Length - e.Span.Length);
                if (byEnd.TryGetValue(end, out var now) && KeyOf(Part.MeaningOf(model, now)) != KeyOf(symbol))
                    changed.Add((part, name));
            }
        }
        return changed;
    }

    static CSharpCompilation Compile(string text) =>
        Projects.Compile("bot", [Projects.Parse(text, "/bot.cs", Projects.Site)]);

    // As site/bot.csproj would.
    EmitResult Build(CSharpCompilation bot)
    {
        using MemoryStream program = new();
        EmitResult result = bot.Emit(program, options: new(debugInformationFormat: DebugInformationFormat.Embedded));
        if (!result.Success) return result;
        string folder = Directory.CreateDirectory($"{output}/built/out").FullName;
        File.WriteAllBytes($"{folder}/bot.dll", program.ToArray());
        File.WriteAllText($"{folder}/bot.runtimeconfig.json", $$"""
            {"runtimeOptions": {
              "framework": {"name": "Microsoft.NETCore.App", "version": "{{Environment.Version.Major}}.0.0"},
              "configProperties": {"System.Globalization.Invariant": true}
            } }
            """);
        return result;
    }
}
