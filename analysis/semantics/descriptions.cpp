#include "analysis/semantics/descriptions.hpp"

#include "analysis/support/text.hpp"

#include <vector>

namespace glslayout {
namespace {

/// In the order of `WordKind`.
constexpr std::string_view headings = "[statement] [anywhere] [declaration] [type] [layout] [attribute] [directive] "
                                      "[behaviour] [profile] [pragma] [preprocessor]";

struct Row {
    std::string_view heading;
    std::string_view name;
    Description description;
};

std::string_view takeCell(std::string_view& line) {
    const std::size_t end = line.find(" |");
    const std::string_view cell = line.substr(0, end);
    line.remove_prefix(end + 2);
    return cell.substr(cell.starts_with(' ') ? 1 : 0);
}

/// A row for each name.
std::vector<Row> readRows(std::string_view table) {
    std::vector<Row> rows;
    std::string_view heading;
    forEachPart(table, '\n', [&](std::string_view line) {
        if (line.starts_with('[')) {
            heading = line;
            return;
        }
        const std::string_view names = takeCell(line);
        const std::string_view middle = takeCell(line);
        forEachPart(names, ' ',
                    [&](std::string_view name) { rows.push_back({heading, name, {middle, line.substr(1)}}); });
    });
    return rows;
}

Description firstFit(std::span<const Row> rows, std::string_view name) {
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return fitsPattern(name, row.name); });
    return found == rows.end() ? Description() : found->description;
}

std::vector<std::vector<DescribedWord>> readWords() {
    const std::vector<Row> rows = readRows(
#include "analysis/semantics/descriptions/words.inc"
    );
    std::vector<std::vector<DescribedWord>> wordsByKind;
    forEachPart(headings, ' ', [&](std::string_view heading) {
        const auto kind = static_cast<WordKind>(wordsByKind.size());
        std::vector<DescribedWord>& words = wordsByKind.emplace_back();
        for (const auto& [rowHeading, name, description] : rows) {
            if (rowHeading == heading)
                words.push_back({name.substr(0, name.find('=')), kind, name.ends_with('='), description.names,
                                 description.meaning});
        }
    });
    return wordsByKind;
}

} // namespace

std::span<const DescribedWord> wordsOfKind(WordKind kind) {
    static const std::vector<std::vector<DescribedWord>> wordsByKind = readWords();
    return wordsByKind[static_cast<std::size_t>(kind)];
}

const DescribedWord* findWord(WordKind kind, std::string_view name) {
    for (const DescribedWord& word : wordsOfKind(kind)) {
        if (kind == WordKind::Layout ? equalsIgnoringCase(word.name, name) : word.name == name)
            return &word;
    }
    return nullptr;
}

Description describeFunction(std::string_view name) {
    static const std::vector<Row> rows = readRows(
#include "analysis/semantics/descriptions/functions.inc"
    );
    return firstFit(rows, name);
}

Description describeVariable(std::string_view name) {
    static const std::vector<Row> rows = readRows(
#include "analysis/semantics/descriptions/variables.inc"
    );
    return firstFit(rows, name);
}

Description describeExtension(std::string_view name) {
    static const std::vector<Row> rows = readRows(
#include "analysis/semantics/descriptions/extensions.inc"
    );
    return firstFit(rows, name);
}

bool fitsPattern(std::string_view name, std::string_view pattern) {
    if (name.empty() || (name.front() != pattern.front() && pattern.front() != '*'))
        return false;
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return name == pattern;
    return name.size() + 1 >= pattern.size() && name.starts_with(pattern.substr(0, star)) &&
           name.ends_with(pattern.substr(star + 1));
}

} // namespace glslayout
