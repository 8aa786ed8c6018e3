#include "tests/support/shader.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

#include <stdexcept>

namespace glslayout::test {
namespace {

class MemoryResolver final : public IncludeResolver {
public:
    explicit MemoryResolver(const Files& files) : files_(files) {}

    FileLookup resolve(const SourceFile& /*includer*/, std::string_view name, bool /*isAngled*/) override {
        const auto found = files_.find(name);
        if (found == files_.end())
            return {.failure = "no such file"};
        return {std::make_shared<const SourceFile>(found->first, found->second)};
    }

private:
    const Files& files_;
};

} // namespace

UnitPtr analyseText(std::string text, UnitOptions options, const Files& headers, std::string path) {
    MemoryResolver resolver(headers);
    return analyse(std::make_shared<const SourceFile>(std::move(path), std::move(text)), std::move(options), resolver);
}

Marked::Marked(std::string marked) : text(std::move(marked)), offset(static_cast<std::uint32_t>(text.find('^'))) {
    text.erase(offset, 1);
}

const RecordLayout& blockNamed(const Unit& unit, std::string_view name) {
    for (const RecordLayout* block : unit.blocks()) {
        if (block->record->name == name)
            return *block;
    }
    throw std::runtime_error(format("no block {}", name));
}

const MemberLayout& memberAt(const Unit& unit, std::string_view path) {
    const RecordLayout* record = &blockNamed(unit, path.substr(0, path.find('.')));
    const MemberLayout* found = nullptr;
    forEachPart(path.substr(path.find('.')), '.', [&](std::string_view name) {
        const Member* member = record ? record->record->findMember(name) : nullptr;
        if (!member)
            throw std::runtime_error(format("no member {}", path));
        found = &(*record)[*member];
        record = found->innermost().record;
    });
    return *found;
}

std::string offsetsOf(const RecordLayout& layout) {
    std::string text;
    for (const MemberLayout& member : layout.members) {
        append(text, "{}{}@{}", text.empty() ? "" : " ", member.member->name,
               member.offset ? std::to_string(*member.offset) : "?");
    }
    return text;
}

} // namespace glslayout::test
