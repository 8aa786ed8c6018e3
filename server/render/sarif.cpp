#include "analysis/support/format.hpp"
#include "protocol/json/json_writer.hpp"
#include "protocol/uri.hpp"
#include "server/project/paths.hpp"
#include "server/render/diagnostic.hpp"
#include "server/render/listed_rules.hpp"
#include "server/version.hpp"

#include <algorithm>
#include <array>

namespace glslayout {
namespace {

std::string_view levelOf(Severity severity) {
    return severity <= Severity::Warning ? nameOf(severity) : "note";
}

/// A relative path stays relative, which is what code-scanning services match against a repository.
std::string uriOf(const std::string& file) {
    return isDiskPath(file) ? lsp::uriOfPath(file)
                            : lsp::uriOfPath('/' + file).substr(std::string_view("file:///").size());
}

/// Even in SARIF's plain text, `{0}` is a placeholder and `[text](address)` a link.
std::string literal(std::string_view message) {
    std::string text;
    for (const char character : message) {
        if (character == '{' || character == '}')
            text += character;
        else if (character == '(' && text.ends_with(']'))
            text += ' ';
        text += character;
    }
    return text;
}

auto physicalLocation(const ReportedRange& place) {
    return [&place](JsonWriter& writer) {
        writer.object()
            .field("artifactLocation", objectWith("uri", uriOf(place.file)))
            .field("region", [&](JsonWriter&) {
                writer.object()
                    .field("startLine", place.line)
                    .field("startColumn", place.column)
                    .field("endLine", place.endLine)
                    .field("endColumn", place.endColumn);
            });
    };
}

/// As many whole sentences as GitHub code scanning accepts.
std::string fullDescriptionOf(const Rule& rule) {
    constexpr std::size_t mostCharacters = 1000;
    std::string text =
        literal(format("{} {}", rule.summary, rule.explanation.substr(0, rule.explanation.find("\n\n"))));
    std::ranges::replace(text, '\n', ' ');
    if (text.size() > mostCharacters)
        text.resize(text.rfind(". ", mostCharacters - 1) + 1);
    return text;
}

void writeRule(JsonWriter& writer, const Rule& rule) {
    const std::string help = literal(rule.explanation);
    writer.object()
        .field("id", rule.name)
        .field("name", rule.name)
        .field("shortDescription", objectWith("text", literal(rule.summary)))
        .field("fullDescription", objectWith("text", fullDescriptionOf(rule)))
        .field("help", [&](JsonWriter&) { writer.object().field("text", help).field("markdown", help); })
        .field("defaultConfiguration", objectWith("level", levelOf(rule.severity)));
}

void writeResult(JsonWriter& writer, const Diagnostic& diagnostic) {
    std::size_t noteCount = 0;
    const auto writeNote = [&](const std::pair<ReportedRange, std::string>& note) {
        writer.object()
            .field("id", noteCount++)
            .field("physicalLocation", physicalLocation(note.first))
            .field("message", objectWith("text", literal(note.second)));
    };
    const auto writeLocation = [&](const ReportedRange& place) {
        writer.object().field("physicalLocation", physicalLocation(place));
    };
    writer.object()
        .field("ruleId", diagnostic.rule)
        .field("level", levelOf(diagnostic.severity))
        .field("message", objectWith("text", literal(diagnostic.message)))
        .field("locations", [&](JsonWriter&) { writer.array(std::span(&diagnostic.place, 1), writeLocation); })
        .field("relatedLocations", [&](JsonWriter&) { writer.array(diagnostic.related, writeNote); });
}

} // namespace

std::string diagnosticsSarif(std::span<const Diagnostic> diagnostics) {
    JsonWriter writer;
    const auto driver = [&](JsonWriter&) {
        writer.object().field("name", "glslayout").field("version", version()).field("rules", [&](JsonWriter&) {
            writer.array(listedRules(), [&](const Rule* rule) { writeRule(writer, *rule); });
        });
    };
    const auto writeRun = [&](std::span<const Diagnostic> results) {
        writer.object()
            .field("tool", objectWith("driver", driver))
            .field("columnKind", "utf16CodeUnits")
            .field("results", [&](JsonWriter&) {
                writer.array(results, [&](const Diagnostic& result) { writeResult(writer, result); });
            });
    };
    writer.object()
        .field("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
        .field("version", "2.1.0")
        .field("runs", [&](JsonWriter&) { writer.array(std::array{diagnostics}, writeRun); });
    return writer.take() + '\n';
}

} // namespace glslayout
