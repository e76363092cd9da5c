// join MAIN OUTPUT joins a Go project, as projects/joiners.cpp describes. `go list` says which files make it up, and
// go/types what each name means. All packages become one, where a name that is taken gets its package's added.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"sort"
	"strconv"
	"strings"
)

const siteMinor = 18

// What `go list` says of a package, and then what we learn.
type pkg struct {
	ImportPath, Dir, Export string
	Standard                bool
	GoFiles                 []string
	ImportMap               map[string]string
	Error                   *struct{ Err string }
	Module                  *struct{ GoMod string }

	files []*ast.File
	types *types.Package
}

type edit struct {
	end  int
	text string
}

var (
	goRoot    string
	report    string
	positions = token.NewFileSet()
	texts     = map[*ast.File][]byte{}
	info      = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
)

func fail(format string, values ...interface{}) {
	fmt.Fprintf(os.Stderr, format+"\n", values...)
	os.Exit(1)
}

func check(err error) {
	if err != nil {
		fail("%v", err)
	}
}

func list(folder string, arguments ...string) (packages []*pkg) {
	format := "-json=ImportPath,Dir,Export,Standard,GoFiles,ImportMap,Error,Module" // all fields take twice as long
	if strings.HasPrefix(runtime.Version(), "go1.18") {
		format = "-json"
	}
	command := exec.Command("go", append([]string{"list", "-e", format}, arguments...)...)
	command.Dir, command.Stderr = folder, os.Stderr
	command.Env = append(os.Environ(), "GO111MODULE=auto", "GOPROXY=off")
	output, err := command.Output()
	check(err)
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		packages = append(packages, &pkg{})
		check(decoder.Decode(packages[len(packages)-1]))
	}
	return packages
}

func parse(path string) (*ast.File, error) {
	text, err := os.ReadFile(path)
	check(err)
	report += "saw " + path + "\n"
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	file, err := parser.ParseFile(positions, path, text, parser.ParseComments)
	texts[file] = text
	return file, err
}

func pathOf(file *ast.File) string { return positions.File(file.Package).Name() }

// The main file's package. In a folder of several programs, the others are left out, and so is any file that declares
// one of the main file's names again.
func filesBeside(path string) []string {
	main, err := parse(path)
	check(err)
	names := []string{filepath.Base(path)}
	if all, _ := filepath.Glob(filepath.Join(regexp.MustCompile(`[][*?\\]`).ReplaceAllString(filepath.Dir(path), `\$0`),
		"*.go")); len(all) < 2 {
		return names
	}
	hasRivals := false
	for _, name := range list(filepath.Dir(path), ".")[0].GoFiles {
		other, _ := parse(filepath.Join(filepath.Dir(path), name))
		if name == names[0] || other.Name.Name != main.Name.Name {
			continue
		}
		if other.Scope != nil && other.Scope.Lookup("main") != nil {
			hasRivals = true
		} else {
			names = append(names, name)
		}
	}
	if hasRivals && exec.Command("go", "build", "-o", os.DevNull, path).Run() == nil {
		return names[:1]
	}
	sort.Strings(names) // the order in which Go initialises them
	return names
}

// The files in which Go has the types of its library. Asking takes as long as a small build, so the answer is kept.
func exportsOf(library []string) map[string]string {
	note := filepath.Join(filepath.Dir(os.Args[0]), "exports.json")
	exports := map[string]string{}
	if text, err := os.ReadFile(note); err == nil {
		_ = json.Unmarshal(text, &exports)
	}
	var unknown []string
	for _, name := range library {
		if _, err := os.Stat(exports[name]); err != nil && name != "unsafe" {
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		for _, one := range list("/", append([]string{"-export"}, unknown...)...) {
			exports[one.ImportPath] = one.Export
		}
		text, _ := json.Marshal(exports)
		_ = os.WriteFile(note, text, 0o600)
	}
	return exports
}

type importerFunc func(string) (*types.Package, error)

func (find importerFunc) Import(path string) (*types.Package, error) { return find(path) }

// The project's own packages, each after those that it imports.
func load(path string) (own []*pkg) {
	var library []string
	for _, one := range list(filepath.Dir(path), append([]string{"-deps"}, filesBeside(path)...)...) {
		if one.Error != nil {
			fail("%s", one.Error.Err)
		}
		if one.Standard {
			library = append(library, one.ImportPath)
			goRoot = strings.TrimSuffix(one.Dir, "/src/"+one.ImportPath)
		} else {
			own = append(own, one)
			if one.Module != nil {
				report += "saw " + one.Module.GoMod + "\n"
			}
		}
	}
	exports := exportsOf(library)
	standard := importer.ForCompiler(positions, "gc", func(name string) (io.ReadCloser, error) {
		return os.Open(exports[name])
	})
	checked := map[string]*types.Package{}
	for _, one := range own {
		for _, name := range one.GoFiles {
			file, err := parse(filepath.Join(one.Dir, name))
			check(err)
			one.files = append(one.files, file)
		}
		config := types.Config{GoVersion: fmt.Sprint("go1.", siteMinor), Sizes: types.SizesFor("gc", runtime.GOARCH)}
		config.Importer = importerFunc(func(name string) (*types.Package, error) {
			if mapped, ok := one.ImportMap[name]; ok {
				name = mapped
			}
			if known, ok := checked[name]; ok {
				return known, nil
			}
			return standard.Import(name)
		})
		var err error
		if one.types, err = config.Check(one.ImportPath, positions, one.files, info); err != nil {
			fail("%v\nCodinGame has Go 1.%d.", err, siteMinor)
		}
		checked[one.ImportPath] = one.types
	}
	return own
}

// Go ships a list of what each release added to its library.
func requireSiteLibrary() {
	entry := regexp.MustCompile(`^pkg ([^ ,]+), (?:(?:func|type|const|var) |method \(\*?(\w+)[^)]*\) )(\w+)(.*)`)
	packages := map[string]bool{}
	for _, object := range info.Uses {
		if object.Pkg() != nil {
			packages[object.Pkg().Path()] = true
		}
	}
	added := map[string]int{}
	for minor := siteMinor + 1; ; minor++ {
		text, err := os.ReadFile(fmt.Sprintf("%s/api/go1.%d.txt", goRoot, minor))
		if err != nil {
			break
		}
		for _, line := range strings.Split(string(text), "\n") {
			if comma := strings.Index(line, ","); comma < 4 || !packages[line[4:comma]] {
				continue
			}
			parts := entry.FindStringSubmatch(line)
			if parts == nil || strings.Contains(line, "//deprecated") || strings.HasPrefix(parts[4], " struct, ") ||
				strings.HasPrefix(parts[4], " interface, ") {
				continue
			}
			added[strings.Replace(parts[1]+"."+parts[2]+"."+parts[3], "..", ".", 1)] = minor
		}
	}
	for use, object := range info.Uses {
		if object.Pkg() == nil {
			continue
		}
		name := object.Pkg().Path() + "." + object.Name()
		if function, ok := object.(*types.Func); ok {
			name = strings.NewReplacer("(", "", ")", "", "*", "").Replace(function.FullName())
		} else if object.Parent() != object.Pkg().Scope() {
			continue
		}
		if minor, ok := added[name]; ok {
			fail("%s: %s came with Go 1.%d, and CodinGame has Go 1.%d", positions.Position(use.Pos()), name, minor,
				siteMinor)
		}
	}
}

// The names that the one file gives to the project's declarations and to the library's packages.
type naming struct {
	names   map[types.Object]string
	imports map[string]string // by path
	taken   map[string]bool
	local   map[string]bool // a name that a function declares could hide one that loses its package
}

func (n *naming) fresh(name, suffix string, isClear bool) string {
	for !isClear || n.taken[name] {
		name += "_" + suffix
		isClear = !n.local[name]
	}
	n.taken[name] = true
	return name
}

func nameAll(own []*pkg) *naming {
	n := &naming{map[types.Object]string{}, map[string]string{}, map[string]bool{}, map[string]bool{}}
	for name, object := range info.Defs {
		if object == nil || (object.Parent() != nil && object.Parent() != object.Pkg().Scope()) {
			n.local[name.Name] = true
		}
	}
	for _, object := range info.Uses {
		if object.Parent() == types.Universe {
			n.taken[object.Name()] = true
		}
	}
	for i := len(own) - 1; i >= 0; i-- {
		scope := own[i].types.Scope()
		for _, name := range scope.Names() {
			isClear := i == len(own)-1 || !token.IsExported(name) || !n.local[name]
			n.names[scope.Lookup(name)] = n.fresh(name, own[i].types.Name(), isClear)
		}
	}
	return n
}

// A file without its heading, on the same lines.
func (n *naming) rewritten(file *ast.File, isOwn map[*types.Package]bool) string {
	offset := func(at token.Pos) int { return positions.File(at).Offset(at) }
	edits := map[int]edit{}
	replace := func(from, to token.Pos, text string) {
		lines := bytes.Count(texts[file][offset(from):offset(to)], []byte("\n"))
		edits[offset(from)] = edit{offset(to), text + strings.Repeat("\n", lines)}
	}
	qualified := func(library *types.Package, written string) string {
		key := library.Path() + " " + written
		if n.imports[key] == "" {
			n.imports[key] = n.fresh(written, "pkg", true)
		}
		return n.imports[key]
	}
	headingEnd := file.Name.End()
	for _, declaration := range file.Decls {
		if general, ok := declaration.(*ast.GenDecl); ok && general.Tok == token.IMPORT {
			headingEnd = general.End()
			continue
		}
		ast.Inspect(declaration, func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				left, _ := selector.X.(*ast.Ident)
				if imported, ok := info.Uses[left].(*types.PkgName); ok {
					if isOwn[imported.Imported()] {
						replace(selector.Pos(), selector.End(), n.names[info.Uses[selector.Sel]])
					} else {
						replace(left.Pos(), left.End(), qualified(imported.Imported(), left.Name))
					}
					return false
				}
			}
			if name, ok := node.(*ast.Ident); ok {
				object := info.Uses[name]
				if object == nil {
					object = info.Defs[name]
				}
				if field, ok := object.(*types.Var); ok && field.Embedded() { // it has its type's name
					object = typeNameOf(field.Type())
				}
				if renamed, ok := n.names[object]; ok {
					replace(name.Pos(), name.End(), renamed)
				} else if object != nil && object == info.Uses[name] && object.Pkg() != nil && !isOwn[object.Pkg()] &&
					object.Parent() == object.Pkg().Scope() { // imported with a dot
					replace(name.Pos(), name.End(), qualified(object.Pkg(), object.Pkg().Name())+"."+name.Name)
				}
			}
			return true
		})
	}
	for _, imported := range file.Imports {
		if path, _ := strconv.Unquote(imported.Path.Value); path == "embed" || path == "C" {
			fail("%s: one file cannot import %s", positions.Position(imported.Pos()), imported.Path.Value)
		}
	}
	text := texts[file]
	result := bytes.Repeat([]byte("\n"), bytes.Count(text[:offset(headingEnd)], []byte("\n")))
	for at := offset(headingEnd); at < len(text); {
		if change, ok := edits[at]; ok {
			result, at = append(result, change.text...), change.end
		} else {
			result, at = append(result, text[at]), at+1
		}
	}
	return string(result) + "\n"
}

func typeNameOf(of types.Type) types.Object {
	if pointer, ok := of.(*types.Pointer); ok {
		of = pointer.Elem()
	}
	if named, ok := of.(interface{ Obj() *types.TypeName }); ok {
		return named.Obj()
	}
	return nil
}

// A package's init functions run before the variables of those that import it are set. In one package they would run
// after, so each is called from a variable of its own, which keeps its place in the order.
func callInitsEarly(body string, count *int) string {
	calls := ""
	body = regexp.MustCompile(`(?m)^func init\(\)`).ReplaceAllStringFunc(body, func(string) string {
		*count++
		calls += fmt.Sprintf("var _ = func() bool { init_%d(); return true }()\n", *count)
		return fmt.Sprintf("func init_%d()", *count)
	})
	return body + calls
}

func main() {
	own := load(os.Args[1])
	requireSiteLibrary()
	if len(own) > 1 || len(own[0].files) > 1 {
		names := nameAll(own)
		isOwn := map[*types.Package]bool{}
		for _, one := range own {
			isOwn[one.types] = true
		}
		var paths, bodies, imports []string
		inits := 0
		for i, one := range own {
			for _, file := range one.files {
				body := names.rewritten(file, isOwn)
				if i < len(own)-1 {
					body = callInitsEarly(body, &inits)
				}
				paths, bodies = append(paths, pathOf(file)), append(bodies, body)
			}
		}
		for key, name := range names.imports {
			path := strings.Fields(key)[0]
			imports = append(imports, strings.TrimPrefix(name+" ", filepath.Base(path)+" ")+strconv.Quote(path)+"\n")
		}
		sort.Strings(imports)
		joined := "package main\n\nimport (\n" + strings.Join(imports, "") + ")\n"
		for i, body := range bodies {
			report += fmt.Sprintf("from %d 1 %s\n", strings.Count(joined, "\n")+1, paths[i])
			joined += body
		}
		check(os.WriteFile(filepath.Join(os.Args[2], "joined"), []byte(joined), 0o600))
	}
	check(os.WriteFile(filepath.Join(os.Args[2], "report"), []byte(report), 0o600))
}
