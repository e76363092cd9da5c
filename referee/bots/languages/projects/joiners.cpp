// C#, Go, Java and Python each lend their compiler as a library, so each is joined by a program in that language, from
// the folder joiners/. It is given the main file and an empty folder, where it leaves:
//   joined   the one file, unless the main file is that already
//   report   lines of "from LINE FIRST_LINE FILE", "took FILE", "saw FILE_OR_FOLDER/" and "objection TEXT"
//   built/   what the build of the one file would make, if the joiner has made that too

#include <fmt/core.h>

#include <sstream>

#include "generated/language_files.h"
#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// The folder in which `command` has built a joiner from these files, once for each toolchain.
std::filesystem::path built_joiner(const std::string& path, const std::vector<Language::File>& files,
                                   std::string_view command) {
    const Language& language = *language_of(path);
    std::string key = version_of_toolchain(language, path);
    for (const Language::File& file : files) key += file.content;
    return cached(key, [&](const std::filesystem::path& draft) {
        for (const auto& [name, content] : files) write_file(draft / name, content);
        const Completed build = run_tool(language, command, {}, path, draft);
        if (!build.exit.is_success())
            throw Error(
                fmt::format("{} needs a newer toolchain: install {}\n{}", path, language.install, build.output));
    });
}

void read_report(const std::string& report, OneFile& file) {
    for (const std::string_view line : lines_of(report)) {
        std::istringstream words{std::string(line)};
        std::string kind;
        int number = 0;
        int first_line = 0;
        words >> kind;
        if (kind == "from") words >> number >> first_line;
        std::string rest;
        std::getline(words >> std::ws, rest);
        if (kind == "from") file.origins.add(number, as_user_sees(rest), first_line);
        if (kind == "from" || kind == "took") file.files.insert(as_user_sees(rest));
        if (kind == "saw") file.seen.insert(rest);
        if (kind == "objection" && file.objection.empty()) file.objection = shown(rest);
    }
}

OneFile run_joiner(const std::string& path, const std::string& text, std::string_view command,
                   std::vector<std::string> arguments) {
    const Language& language = *language_of(path);
    const TemporaryFolder scratch;
    arguments.insert(arguments.end(), {std::filesystem::absolute(path).lexically_normal(), absolute(scratch.path())});
    const Completed run = run_tool(language, command, arguments, path);
    if (run.exit.by_signal) throw Error(fmt::format("the compiler of {} {}", path, run.exit.in_words()));
    if (!run.exit.is_success()) throw Error(fmt::format("{} does not compile:\n{}", path, shown(run.output)));
    const std::filesystem::path joined = scratch.path() / "joined";
    OneFile file = exists(joined) ? OneFile{read_text(joined, 64 * kMegabyte)} : OneFile::alone(path, text);
    read_report(read_bytes(scratch.path() / "report", 64 * kMegabyte), file);
    if (exists(scratch.path() / "built")) adopt_build(language, path, file, scratch.path() / "built");
    return file;
}

std::string key_of_project(const std::string& path) { return version_of_toolchain(*language_of(path), path) + path; }

}  // namespace

OneFile join_csharp(const std::string& path, const std::string& text) {
    return remembered(key_of_project(path), [&] {
        const auto joiner = built_joiner(path,
                                         {{"join.csproj", embedded::joiners_join_csproj},
                                          {"Join.cs", embedded::joiners_Join_cs},
                                          {"Projects.cs", embedded::joiners_Projects_cs}},
                                         "dotnet build -c Release -o out --disable-build-servers -v:q");
        return run_joiner(path, text, "dotnet", {joiner / "out/join.dll"});
    });
}

OneFile join_go(const std::string& path, const std::string& text) {
    if (!path.ends_with(".go")) return OneFile::alone(path, text);  // go takes no BOT.GO into a package
    return remembered(key_of_project(path), [&] {
        const auto joiner = built_joiner(path, {{"join.go", embedded::joiners_join_go}}, "go build -o join join.go");
        return run_joiner(path, text, "env", {joiner / "join"});
    });
}

OneFile join_java(const std::string& path, const std::string& text) {
    return remembered(key_of_project(path), [&] {
        const auto joiner = built_joiner(path, {{"Join.java", embedded::joiners_Join_java}}, "javac -d . Join.java");
        return run_joiner(path, text, "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss16m",
                          {"-cp", joiner, "Join"});
    });
}

OneFile join_python(const std::string& path, const std::string& text) {
    return run_joiner(path, text, "python3 -IS -c",
                      {std::string(embedded::joiners_join_py), std::string(embedded::joiners_loader_py)});
}

// Since Go 1.22 each round of a loop has its own variable, and since 1.20 random numbers differ from run to run.
std::vector<std::string> go_site_flags(const std::string& /*path*/) {
    return {"-gcflags=-lang=go1.18", "-ldflags=-X=runtime.godebugDefault=randautoseed=0,randseednop=0,panicnil=1"};
}

std::string go_line_mark(const std::string& file, int line) {
    return fmt::format("//line {}:{}\n", one_line(file), line);
}

std::string csharp_line_mark(const std::string& file, int line) {
    return fmt::format("#line {} \"{}\"\n", line, with_replaced(one_line(file), "\"", "'"));
}

}  // namespace petri
