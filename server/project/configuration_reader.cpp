#include "server/project/configuration_reader.hpp"

#include "analysis/compilation/compile_findings.hpp"
#include "analysis/dialects/dialect.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/nearest_name.hpp"
#include "analysis/support/text.hpp"
#include "analysis/support/wording.hpp"
#include "server/project/paths.hpp"

#include <charconv>

namespace glslayout {
namespace {

/// JSON's strings, brackets and comments are GLSL's too, so our lexer gives the positions that the parser does not.
/// Calls `visit(path, token)` for each key and each array item of valid JSON.
template <typename Visit>
void forEachKey(const SourceFile& file, Visit visit) {
    std::vector<std::string> path;
    std::vector<TokenKind> open;
    TokenKind previous = TokenKind::End;
    for (const Token& token : file.tokens()) {
        const bool startsEntry =
            previous == TokenKind::Comma || previous == TokenKind::LeftBrace || previous == TokenKind::LeftBracket;
        if ((token.kind == TokenKind::RightBrace || token.kind == TokenKind::RightBracket) && !open.empty()) {
            open.pop_back();
            path.pop_back();
        } else if (startsEntry && !open.empty()) {
            if (open.back() == TokenKind::LeftBrace)
                path.back() = token.text().substr(1, token.length - 2U);
            else
                path.back() = std::to_string(previous == TokenKind::Comma ? std::stoi(path.back()) + 1 : 0);
            visit(path, token);
        }
        if (token.kind == TokenKind::LeftBrace || token.kind == TokenKind::LeftBracket) {
            open.push_back(token.kind);
            path.emplace_back();
        }
        previous = token.kind;
    }
}

std::string noSuchRule(std::string_view name) {
    std::vector<std::string_view> names{compilerRule};
    std::ranges::transform(allRules(), std::back_inserter(names), &Rule::name);
    const std::optional<std::string_view> nearest = nearestName(name, names);
    return nearest ? format("there is no such rule; did you mean `{}`?", *nearest)
                   : "there is no such rule; `glslayout explain` lists them";
}

struct Mistake {
    /// The keys that lead to it.
    std::vector<std::string> path;
    std::string message;
};

/// Reads all that it can, and notes each value that it has to leave out.
class Reader {
public:
    /// `file` is null for the editor's settings.
    Reader(const SourceFile* file, std::string folder) : file_(file), folder_(std::move(folder)) {}

    Configuration read(const Json& json) {
        Configuration configuration{.folder = folder_};
        attempt([&] { readInto(configuration, json); });
        return configuration;
    }

    std::vector<Mistake> mistakes;

private:
    void readInto(Configuration& configuration, const Json& json) {
        forEachMember(json, [&](const std::string& key, const Json& value) {
            if (key == "variants")
                configuration.variants = readVariants(value);
            else if (key == "overrides")
                forEachItem(value, [&](const Json& item) { configuration.overrides.push_back(readOverride(item)); });
            else if (key == "exclude")
                configuration.exclude = readStrings(value);
            else if (key == "pipelines")
                forEachItem(value, [&](const Json& item) { configuration.pipelines.push_back(readPaths(item)); });
            else if (key == "compileCommands")
                configuration.compileCommands = value.string().empty() ? "" : normalizePath(value.string(), folder_);
            else if (!readSetting(key, value, configuration.settings) && file_ && key != "$schema")
                throw JsonError("there is no such setting");
        });
    }

    template <typename Step>
    void attempt(Step step) {
        try {
            step();
        } catch (const JsonError& error) {
            std::string key;
            for (const std::string& part : path_)
                appendItem(key, ".", part);
            mistakes.push_back({path_, key.empty() ? error.what() : format("`{}`: {}", key, error.what())});
        }
    }

    template <typename Visit>
    void forEachMember(const Json& json, Visit visit) {
        // Lua has one empty table for both kinds.
        if (!file_ && json.kind() == Json::Kind::Array && json.elements().empty())
            return;
        for (const auto& member : json.members()) {
            const bool takesNull = !path_.empty() && path_.back() == "defines";
            path_.push_back(member.first);
            if (member.second.hasValue() || takesNull)
                attempt([&] { visit(member.first, member.second); });
            path_.pop_back();
        }
    }

    template <typename Visit>
    void forEachItem(const Json& json, Visit visit) {
        std::size_t index = 0;
        for (const Json& item : json.elements()) {
            path_.push_back(std::to_string(index++));
            attempt([&] { visit(item); });
            path_.pop_back();
        }
    }

    std::vector<std::string> readStrings(const Json& json) {
        std::vector<std::string> strings;
        forEachItem(json, [&](const Json& item) { strings.emplace_back(item.string()); });
        return strings;
    }

    std::vector<std::string> readPaths(const Json& json) {
        std::vector<std::string> paths = readStrings(json);
        for (std::string& given : paths)
            given = normalizePath(given, folder_);
        return paths;
    }

    /// An editor's settings form cannot leave a choice out, and says "auto" instead.
    template <typename T>
    static std::optional<T> readChoice(const Json& json, std::optional<T> (*parse)(std::string_view),
                                       std::string_view choices) {
        const std::optional<T> choice = parse(json.string());
        if (!choice && !isOneOf(json.string(), {"", "auto"}))
            throw JsonError(format("expected {}", choices));
        return choice;
    }

    /// Returns whether the key is one that a shader's settings have.
    bool readSetting(const std::string& key, const Json& value, OptionLayer& settings) {
        UnitOptions& options = settings.options;
        // A reason is passed on only with its setting.
        options.stageReason = options.envReason = settings.dialectReason =
            file_ ? format("`{}` says so", file_->name()) : "the editor's settings say so";
        if (key == "targetEnv")
            options.env = readChoice(value, parseTargetEnv, targetEnvChoices);
        else if (key == "stage")
            options.stage = readChoice(value, parseStage, stageChoices);
        else if (key == "includeDirectories")
            settings.includeDirectories = readPaths(value);
        else if (key == "defines")
            forEachMember(value, [&](const std::string& name, const Json& body) { readDefine(name, body, settings); });
        else if (key == "hosts")
            forEachMember(value,
                          [&](const std::string& block, const Json& host) { settings.hosts[block] = host.string(); });
        else if (key == "dialect")
            settings.dialect = readDialect(value.string());
        else if (key == "preamble")
            options.preamble = value.string();
        else if (key == "pushConstantLimit")
            options.pushConstantLimit = static_cast<std::uint32_t>(value.integer(1, UINT32_MAX));
        else if (key == "uniformBlockLimit")
            options.uniformBlockLimit = static_cast<std::uint32_t>(value.integer(1, UINT32_MAX));
        else if (key == "sharedMemoryLimit")
            options.sharedMemoryLimit = static_cast<std::uint32_t>(value.integer(1, UINT32_MAX));
        else if (key == "rules")
            forEachMember(value, [&](const std::string& rule, const Json& level) {
                options.ruleLevels[rule] = readLevel(rule, level);
            });
        else
            return readCompilerSetting(key, value, settings);
        return true;
    }

    bool readCompilerSetting(const std::string& key, const Json& value, OptionLayer& settings) {
        CompilerFlags& flags = settings.options.flags;
        if (const std::optional<Flag> flag = parseFlag(key))
            flags.set(*flag, value.boolean());
        else if (key == "compiler")
            flags.compiler = readChoice(value, parseCompiler, "glslc or glslang");
        else if (key == "targetSpirv")
            flags.spirvMinor = readChoice(value, parseSpirvMinor, "1.0 to 1.6");
        else if (key == "glslVersion")
            flags.version = readChoice(value, parseGlslVersion, "a version such as 450 or 310 es");
        else if (key == "limits")
            forEachMember(value, [&](const std::string& name, const Json& limit) {
                if (!isIdentifier(name))
                    throw JsonError("that is no name for a limit");
                append(flags.limits, "{} {}\n", name, limit.integer(INT32_MIN, INT32_MAX));
            });
        else if (key == "ignoredFlags")
            settings.ignoredFlags = readStrings(value);
        else
            return false;
        return true;
    }

    static std::string readDialect(std::string_view name) {
        if (findDialect(name) || isOneOf(name, {"none", "auto", ""}))
            return std::string(name == "auto" ? "" : name);
        std::string names;
        for (const EngineDialect& dialect : dialects())
            append(names, "{}, ", dialect.name);
        throw JsonError(format("expected {}none or auto", names));
    }

    static void readDefine(const std::string& name, const Json& body, OptionLayer& settings) {
        const std::string_view word = std::string_view(name).substr(0, name.find('('));
        if (!isIdentifier(word))
            throw JsonError("that is no name for a macro");
        switch (body.kind()) {
        case Json::Kind::Null: settings.undefines.push_back(name); break;
        case Json::Kind::Boolean: settings.options.defines[name] = body.boolean() ? "1" : "0"; break;
        case Json::Kind::Integer:
        case Json::Kind::Real: settings.options.defines[name] = body.dump(); break;
        default: settings.options.defines[name] = body.string();
        }
    }

    static std::optional<Severity> readLevel(const std::string& rule, const Json& level) {
        if (rule == compilerRule && !isOneOf(level.string(), {"off", "error"}))
            throw JsonError("expected off or error");
        if (rule != compilerRule && !findRule(rule))
            throw JsonError(noSuchRule(rule));
        for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Information, Severity::Hint}) {
            if (level.string() == nameOf(severity))
                return severity;
        }
        if (level.string() != "off")
            throw JsonError("expected off, hint, information, warning or error");
        return std::nullopt;
    }

    std::vector<Variant> readVariants(const Json& json) {
        std::vector<Variant> variants;
        forEachMember(json, [&](const std::string& name, const Json& body) {
            OptionLayer& settings = variants.emplace_back(Variant{name}).settings;
            forEachMember(body, [&](const std::string& key, const Json& value) {
                if (!readSetting(key, value, settings))
                    throw JsonError("a variant has no such setting");
            });
        });
        // The first that is written is the default, but the parser sorts keys.
        if (file_) {
            std::ranges::sort(variants, {}, [&](const Variant& variant) {
                std::vector<std::string> key = path_;
                key.push_back(variant.name);
                return locateJsonKey(*file_, key);
            });
        }
        return variants;
    }

    Override readOverride(const Json& json) {
        Override entry;
        forEachMember(json, [&](const std::string& key, const Json& value) {
            if (key == "files")
                entry.files = readStrings(value);
            else if (key == "variants")
                entry.variants = readVariants(value);
            else if (!readSetting(key, value, entry.settings))
                throw JsonError("an override has no such setting");
        });
        if (entry.files.empty())
            throw JsonError("an override needs `files`");
        return entry;
    }

    const SourceFile* file_;
    std::string folder_;
    /// The keys that lead to the value being read.
    std::vector<std::string> path_;
};

/// The parser's message has the form "... at line 3, column 7: ...".
Span lineOfSyntaxError(const SourceFile& file, std::string_view message) {
    constexpr std::string_view marker = "at line ";
    std::uint32_t line = 1;
    if (const std::size_t found = message.find(marker); found != std::string_view::npos)
        std::from_chars(message.data() + found + marker.size(), message.data() + message.size(), line);
    return file.lines().span(line - 1);
}

} // namespace

ConfigurationResult readConfiguration(const SourcePtr& file) {
    const std::string folder(parentOf(file->path()));
    if (file->tokens().empty())
        return Configuration{.folder = folder};
    // The parser counts lines by their line feeds alone.
    std::string text = file->text();
    for (std::uint32_t line = 1; line < file->lines().count(); ++line)
        text[file->lines().span(line).begin - 1] = '\n';
    try {
        Reader reader(file.get(), folder);
        Configuration configuration = reader.read(Json::parse(text, Json::Comments::Ignore));
        if (reader.mistakes.empty())
            return configuration;
        const Mistake& first = reader.mistakes.front();
        return ConfigurationFault{file, locateJsonKey(*file, first.path), first.message};
    } catch (const JsonError& error) {
        return ConfigurationFault{file, lineOfSyntaxError(*file, error.what()), error.what()};
    }
}

Configuration readEditorSettings(const Json& json, const std::string& folder, std::vector<std::string>* mistakes) {
    Reader reader(nullptr, folder);
    Configuration configuration = json.hasValue() ? reader.read(json) : Configuration{.folder = folder};
    if (mistakes)
        std::ranges::transform(reader.mistakes, std::back_inserter(*mistakes), &Mistake::message);
    return configuration;
}

Span locateJsonKey(const SourceFile& file, const std::vector<std::string>& path) {
    Span found = file.lines().span(0);
    forEachKey(file, [&](const std::vector<std::string>& here, const Token& token) {
        if (here.size() <= path.size() && std::equal(here.begin(), here.end(), path.begin()))
            found = file.spanOf(token);
    });
    return found;
}

} // namespace glslayout
