#include "server/project/build_files.hpp"

#include "analysis/support/text.hpp"
#include "server/project/paths.hpp"

#include <utility>

namespace glslayout {
namespace {

using Variables = std::map<std::string, std::string, std::less<>>;
constexpr auto npos = std::string_view::npos;
/// Longer than any system lets a command be. Variables that hold each other twice would grow without bound.
constexpr std::size_t longestValue = std::size_t{4} << 20;
/// Bytes that Ninja's variables may expand to in all, for each byte of its files and beyond `longestValue`.
constexpr std::size_t mostGrowth = 64;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// Where the first of `characters` is that no `$` escapes.
std::size_t findUnescaped(std::string_view text, std::string_view characters) {
    for (std::size_t i = 0; i < text.size(); i += text[i] == '$' ? 2 : 1) {
        if (characters.find(text[i]) != npos)
            return i;
    }
    return text.size();
}

/// Takes one line of a Ninja file, which goes on past each line end that a `$` escapes.
std::string_view takeLine(std::string_view& text) {
    std::size_t end = text.find('\n');
    for (; end != npos && !text.starts_with('#'); end = text.find('\n', end + 1)) {
        const std::string_view line = text.substr(0, end > 0 && text[end - 1] == '\r' ? end - 1 : end);
        if ((line.size() - (line.find_last_not_of('$') + 1)) % 2 == 0)
            break;
    }
    return std::exchange(text, end == npos ? "" : text.substr(end + 1)).substr(0, end);
}

std::string expand(std::string_view text, const std::function<std::string(std::string_view)>& valueOf) {
    std::string result;
    for (std::size_t dollar = text.find('$'); dollar != npos && dollar + 1 < text.size(); dollar = text.find('$')) {
        result += text.substr(0, dollar);
        text.remove_prefix(dollar + 1);
        const auto isInName = [](char character) { return isWordCharacter(character) || character == '-'; };
        auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isInName) - text.begin());
        if (result.size() > longestValue)
            return {};
        if (length > 0) {
            result += valueOf(text.substr(0, length));
        } else if (text[0] == '{') {
            length = std::min(text.find('}'), text.size() - 1) + 1;
            result += valueOf(text.substr(1, length - 2));
        } else if (text[0] == '\r' || text[0] == '\n') {
            length = std::min(text.find_first_not_of("\r\n "), text.size());
        } else {
            result += text[length++];
        }
        text.remove_prefix(length);
    }
    return result.append(text);
}

class NinjaReader {
public:
    NinjaReader(std::string folder, const BuildFileReader& read) : folder_(std::move(folder)), read_(read) {}

    CommandCollector collector;

    bool hasGrownTooMuch() const { return bytesExpanded_ > longestValue + mostGrowth * bytesRead_; }

    void readFile(const std::string& path) {
        if (!files_.insert(path).second)
            return;
        const std::string bytes = read_(path);
        bytesRead_ += bytes.size();
        for (std::string_view text = bytes; !text.empty() && !hasGrownTooMuch();) {
            const std::string_view line = takeLine(text);
            const std::string_view rest = text;
            while (text.starts_with(' '))
                takeLine(text);
            readStatement(trimmed(line), rest.substr(0, rest.size() - text.size()));
        }
    }

private:
    /// The `name = value` lines of a body, with their values as they are written.
    static Variables bindingsOf(std::string_view body) {
        Variables bindings;
        while (!body.empty()) {
            const std::string_view line = takeLine(body);
            if (const std::size_t equals = line.find('='); equals != npos)
                bindings[std::string(trimmed(line.substr(0, equals)))] = trimmed(line.substr(equals + 1));
        }
        return bindings;
    }

    std::string expandGlobals(std::string_view text) {
        return expand(text, [&](std::string_view name) {
            const auto found = globals_.find(name);
            if (found == globals_.end() || hasGrownTooMuch())
                return std::string();
            bytesExpanded_ += found->second.size();
            return found->second;
        });
    }

    void readStatement(std::string_view line, std::string_view body) {
        const std::string_view keyword = line.substr(0, line.find(' '));
        const std::string_view rest = trimmed(line.substr(keyword.size()));
        if (keyword == "build") {
            readBuild(rest, body);
        } else if (keyword == "rule") {
            rules_[std::string(rest)] = bindingsOf(body)["command"];
        } else if (keyword == "include") {
            readFile(normalizePath(expandGlobals(rest), folder_));
        } else if (keyword == "subninja") {
            Variables outer = globals_;
            readFile(normalizePath(expandGlobals(rest), folder_));
            globals_ = std::move(outer);
        } else if (!line.starts_with('#')) {
            for (const auto& [name, value] : bindingsOf(line))
                globals_[name] = expandGlobals(value);
        }
    }

    /// The explicit paths at the start of `list`, quoted as arguments.
    std::string pathsOf(std::string_view list) {
        std::string paths;
        for (list = list.substr(0, findUnescaped(list, "|")); !list.empty();) {
            const std::size_t end = findUnescaped(list, " ");
            if (const std::string path = expandGlobals(list.substr(0, end)); !path.empty())
                paths += (paths.empty() ? "\"" : " \"") + path + '"';
            list.remove_prefix(std::min(end + 1, list.size()));
        }
        return paths;
    }

    void readBuild(std::string_view line, std::string_view body) {
        const std::size_t colon = findUnescaped(line, ":");
        const std::string_view rest = trimmed(line.substr(std::min(colon + 1, line.size())));
        const std::string_view ruleName = rest.substr(0, rest.find(' '));
        const auto rule = rules_.find(ruleName);
        // The rule for custom commands is the same in CMake and Meson.
        const std::string_view command = rule == rules_.end() ? "$COMMAND" : std::string_view(rule->second);
        if (!mayRunShaderCompiler(expandGlobals(command)) && !mayRunShaderCompiler(expandGlobals(body)))
            return;
        const Variables own = bindingsOf(body);
        const std::string text = expand(command, [&](std::string_view name) {
            if (name == "in" || name == "out")
                return pathsOf(name == "in" ? rest.substr(ruleName.size()) : line.substr(0, colon));
            const auto found = own.find(name);
            return expandGlobals(found == own.end() ? "${" + std::string(name) + '}' : found->second);
        });
        collector.add(splitCommand(text), folder_);
    }

    std::string folder_;
    const BuildFileReader& read_;
    std::set<std::string> files_;
    Variables globals_;
    /// Each rule's command.
    Variables rules_;
    std::size_t bytesRead_ = 0;
    std::size_t bytesExpanded_ = 0;
};

} // namespace

CompileCommands readNinjaCommands(const std::string& path, const BuildFileReader& read) {
    NinjaReader reader(std::string(parentOf(path)), read);
    reader.readFile(path);
    return reader.hasGrownTooMuch() ? CompileCommands() : std::move(reader.collector.commands);
}

CompileCommands readMakefileCommands(const std::string& folder, const BuildFileReader& read) {
    CommandCollector collector;
    const auto readRecipe = [&](std::string_view line) {
        if (!line.starts_with('\t') || !mayRunShaderCompiler(line))
            return;
        std::string command(trimmed(line));
        constexpr std::string_view cmake = "$(CMAKE_COMMAND)";
        for (std::size_t at = command.find('$'); at != npos; at = command.find('$', at + 1)) {
            if (command.compare(at, cmake.size(), cmake) == 0)
                command.replace(at, cmake.size(), "cmake");
            else if (command[at + 1] == '$')
                command.erase(at, 1);
        }
        collector.add(splitCommand(command), folder);
    };
    forEachPart(read(joinPath(folder, "CMakeFiles/TargetDirectories.txt")), '\n', [&](std::string_view target) {
        forEachPart(read(joinPath(normalizePath(trimmed(target), folder), "build.make")), '\n', readRecipe);
    });
    return std::move(collector.commands);
}

} // namespace glslayout
