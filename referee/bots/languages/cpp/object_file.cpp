#include "referee/bots/languages/cpp/object_file.h"

#include <cxxabi.h>

#include <cctype>
#include <memory>

#include "referee/bots/languages/cpp/lexer.h"
#include "referee/process/child_process.h"
#include "referee/support/error.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

// It goes through a file, since it may be long, and stays in the cache beside the object.
std::string listing_of(const std::string& command, const std::filesystem::path& object) {
    const std::filesystem::path listing = object.parent_path() / command.substr(0, command.find(' '));
    if (!exists(listing)) {
        const Completed run =
            run_to_end({"/bin/sh", "-c", command + R"( "$0" >"$1.$$" && mv "$1.$$" "$1")", object, listing});
        if (!run.exit.is_success()) throw Error(command + " failed: " + run.output);
    }
    return read_bytes(listing, 1024 * kMegabyte);
}

// Of ".bss._ZL5count+0x4" or ".text.main]:".
std::string symbol_in(std::string_view section) {
    const std::size_t start = section.find("_Z");
    section.remove_prefix(start != std::string::npos ? start : section.rfind('.') + 1);
    return std::string(take_token(section));
}

}  // namespace

ObjectFile read_object(const std::filesystem::path& path) {
    ObjectFile object{path};
    bool has_initialiser = false;
    bool has_variable = false;
    const std::string listing = listing_of("nm --portability", path);
    for (const std::string_view line : lines_of(listing)) {
        const std::string symbol(line.substr(0, line.find(' ')));
        const char kind = line.at(symbol.size() + 1);
        const auto is = [kind](std::string_view kinds) { return kinds.find(kind) != std::string::npos; };
        if (is("U")) object.undefined.insert(symbol);
        if (is("TDBR")) object.defined.insert(symbol);
        if (is("WVu")) object.weakly_defined.insert(symbol);
        if (is_of_standard_library(symbol)) continue;
        if (is("BD")) object.shared_variables.insert(symbol);
        if (is("bd")) object.private_variables.insert(symbol);
        if (is("TtW")) object.functions.insert(symbol);
        has_variable = has_variable || is("bdBD");
        has_initialiser = has_initialiser || symbol.starts_with("_GLOBAL__sub_I");
    }
    object.runs_at_start = has_initialiser && has_variable;  // <iostream> alone gives every source an initialiser
    return object;
}

std::map<std::string, std::set<std::string>> uses_in(const std::filesystem::path& object) {
    constexpr std::string_view kHeading = "RELOCATION RECORDS FOR [";
    std::map<std::string, std::set<std::string>> uses;
    std::string function;
    const std::string listing = listing_of("objdump --reloc", object);
    for (const std::string_view line : lines_of(listing)) {
        if (line.starts_with(kHeading)) {
            function = line.substr(kHeading.size()).starts_with(".text.") ? symbol_in(line) : "";
        } else if (!function.empty() && line.starts_with('0')) {
            uses[function].insert(symbol_in(line.substr(line.rfind(' ') + 1)));
        }
    }
    return uses;
}

bool is_of_standard_library(const std::string& symbol) {
    if (!symbol.starts_with("_Z")) return false;
    const std::string_view name =
        std::string_view(symbol).substr(std::min(symbol.find_first_not_of("_ZNKLTVIG"), symbol.size()));
    return name.starts_with('S') || name.starts_with("9__gnu_cxx") || name.starts_with("6__pstl");
}

bool is_start_or_exit(const std::string& function) {
    return function.find("__static_initialization") != std::string::npos || function.starts_with("__tcf_");
}

std::string demangled(const std::string& symbol) {
    if (!symbol.starts_with("_Z")) return symbol;
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return name ? name.get() : symbol;
}

std::string bare_name(const std::string& symbol) {
    const std::string whole = demangled(symbol);
    std::string_view name;
    int depth = 0;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view token = take_token(rest);
        depth += (token == "(" || token == "<" || token == "[") - (token == ")" || token == ">" || token == "]");
        const bool is_word = std::isalpha(static_cast<unsigned char>(token[0])) != 0 || token[0] == '_';
        if (token == "operator") return "operator" + std::string(rest.substr(0, rest.find('(', 1)));
        if (depth == 0 && is_word && token != "const") name = token;
    }
    return std::string(name);
}

}  // namespace petri::cpp
