#include "analysis/twins/rust_layout.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"
#include "analysis/twins/rust_libraries.hpp"
#include "analysis/twins/rust_syntax.hpp"

#include <map>

namespace glslayout {
namespace {

/// Thrown at the first thing that is not certain. It reads on from "unknown: ".
struct Doubt {
    std::string cause;
    bool isOrderUnspecified = false;
};

/// A place in a file's tokens, which reading moves on.
struct Cursor {
    const RustModule& module;
    std::size_t at = 0;

    const HostToken& token() const { return module.tokens[at]; }

    bool take(std::string_view text) {
        const bool isThere = token() == text;
        at += isThere ? 1 : 0;
        return isThere;
    }

    void expect(std::string_view text) {
        if (!take(text))
            refuse();
    }

    [[noreturn]] void refuse() const { throw Doubt{format("`{}` is not understood there", token().text)}; }

    RustPath takePath() {
        RustPath path;
        take("::");
        do {
            if (!token().isWord())
                refuse();
            path.push_back(module.tokens[at++].text);
        } while (take("::") && token() != "<");
        return path;
    }
};

class RustReader {
public:
    RustReader(const RustWorkspace& workspace, const RustModule& home) : workspace_(workspace), home_(home) {}

    RustType readItem(const RustModule& module, std::size_t keyword) {
        const auto key = std::pair(&module, keyword);
        if (const auto known = items_.find(key); known != items_.end())
            return known->second;
        const RustModule::Attributes attributes = enter(module, keyword);
        const HostTokens& tokens = module.tokens;
        RustType type;
        if (tokens[keyword + 2] == "<")
            throw Doubt{format("`{}` is generic", tokens[keyword + 1].text)};
        if (tokens[keyword] == "type") {
            Cursor cursor{module, keyword + 2};
            cursor.expect("=");
            type = readType(cursor);
            cursor.expect(";");
        } else {
            type = tokens[keyword] == "enum" ? readEnum(module, keyword, attributes)
                                             : readStruct(module, keyword, attributes);
        }
        --depth_;
        return items_[key] = type;
    }

private:
    void descend() {
        if (++depth_ > limits::nesting || ++steps_ > limits::openedMembers)
            throw Doubt{"its types or constants nest too deeply"};
    }

    RustModule::Attributes enter(const RustModule& module, std::size_t keyword) {
        descend();
        return certainAttributes(module, keyword, module.tokens[keyword + 1].text);
    }

    static RustModule::Attributes certainAttributes(const RustModule& module, std::size_t at, std::string_view name) {
        RustModule::Attributes attributes = module.attributesOf(at);
        if (!attributes.serializer.empty())
            throw Doubt{format("`{}` writes `{}` out in a layout of its own", attributes.serializer, name)};
        if (!attributes.unknown.empty())
            throw Doubt{format("`#[{}]` may change `{}`", attributes.unknown, name)};
        return attributes;
    }

    /// An enum that has no fields, and says which integer it is.
    static RustType readEnum(const RustModule& module, std::size_t keyword, const RustModule::Attributes& attributes) {
        const HostTokens& tokens = module.tokens;
        bool hasFields = false;
        for (std::size_t at = keyword + 3; at < tokens[keyword + 2].closer; at = tokens.after(at))
            hasFields |= tokens[at - 1].isWord() && (tokens[at] == "(" || tokens[at] == "{");
        const std::string_view word = attributes.representation.size() == 1 ? attributes.representation[0] : "";
        const std::optional<RustType> integer = rustPrimitive(word == "C" ? "i32" : word);
        if (hasFields || !integer || attributes.alignment > 1)
            throw Doubt{format("the enum `{}` is no plain integer", tokens[keyword + 1].text)};
        return *integer;
    }

    RustType readStruct(const RustModule& module, std::size_t keyword, const RustModule::Attributes& attributes) {
        const HostTokens& tokens = module.tokens;
        const std::string name(tokens[keyword + 1].text);
        const std::size_t open = keyword + 2;
        if (tokens[keyword] == "const" || (tokens[open] != "{" && tokens[open] != "(") ||
            tokens[open].closer == tokens.size())
            Cursor{module, open}.refuse();
        const std::vector<RustField> fields = rustFields(tokens, open);
        const bool isOrdered = std::ranges::any_of(
            attributes.representation, [](std::string_view word) { return word == "C" || word == "transparent"; });
        if (!isOrdered && fields.size() > 1)
            throw Doubt{format("`{}` lacks `#[repr(C)]`", name), depth_ == 1};
        std::vector<MemberShape> members;
        std::uint64_t end = 0;
        std::uint64_t alignment = attributes.alignment;
        for (const RustField& field : fields) {
            const HostToken& fieldName = tokens[field.name];
            certainAttributes(module, field.name, fieldName.text);
            Cursor cursor{module, field.type};
            RustType type = readType(cursor);
            if (cursor.at != field.end || (tokens[open] == "{" && field.name == field.type))
                cursor.refuse();
            type.alignment = std::min(type.alignment, attributes.packing);
            const std::uint64_t offset = tokens[keyword] == "union" ? 0 : roundUp(end, type.alignment);
            end = std::max(end, offset + *type.shape.size);
            alignment = std::max(alignment, type.alignment);
            type.shape.typeName = module.spell(field.type, field.end);
            members.push_back({std::move(type.shape), std::string(field.name == field.type ? "" : rustName(fieldName)),
                               offset, &module == &home_ ? fieldName.offset : 0});
        }
        return {structShape(name, roundUp(end, alignment), std::move(members)), alignment};
    }

    RustType readType(Cursor& cursor) {
        descend();
        RustType type = cursor.token() == "[" ? readArray(cursor) : readNamedType(cursor);
        --depth_;
        return type;
    }

    RustType readArray(Cursor& cursor) {
        const std::size_t start = cursor.at++;
        const RustType element = readType(cursor);
        cursor.expect(";");
        const std::uint64_t length = readExpression(cursor);
        cursor.expect("]");
        bounded(bounded(*element.shape.size) * length);
        return {arrayShape(cursor.module.spell(start, cursor.at), element.shape, length), element.alignment};
    }

    RustType readNamedType(Cursor& cursor) {
        const std::size_t start = cursor.at;
        const RustPath path = cursor.takePath();
        std::optional<RustType> component;
        if (cursor.take("<")) {
            component = readType(cursor);
            cursor.expect(">");
        }
        const std::optional<RustType> primitive = path.size() == 1 ? rustPrimitive(path[0]) : std::nullopt;
        if (primitive)
            return *primitive;
        const RustMeaning meaning = resolveRustPath(workspace_, cursor.module, start, path);
        if (meaning.module)
            return readItem(*meaning.module, meaning.item);
        if (meaning.library == "glam" && workspace_.changesGlam)
            throw Doubt{"a feature of glam changes its alignments"};
        if (std::optional<RustType> type = rustLibraryType(meaning.library, meaning.name, component))
            return std::move(*type);
        throw Doubt{format("the type `{}` is not known", cursor.module.spell(start, cursor.at))};
    }

    /// Small enough that no product of two overflows.
    static std::uint64_t bounded(std::uint64_t value) {
        if (value >= layoutSizeLimit)
            throw Doubt{"a length is out of range"};
        return value;
    }

    /// Shifts bind least, then sums, then products.
    std::uint64_t readExpression(Cursor& cursor, std::size_t level = 0) {
        constexpr std::array<std::string_view, 3> operators{"<>", "+-", "*/%"};
        if (level == operators.size())
            return readOperand(cursor);
        std::uint64_t value = readExpression(cursor, level + 1);
        while (cursor.token().text.size() == 1 &&
               operators[level].find(cursor.token().text) != std::string_view::npos) {
            const std::string_view sign = cursor.module.tokens[cursor.at++].text;
            if (level == 0)
                cursor.expect(sign);
            value = bounded(calculate(sign[0], value, readExpression(cursor, level + 1)));
        }
        return value;
    }

    /// Gives a value out of range for what would not compile.
    static std::uint64_t calculate(char sign, std::uint64_t a, std::uint64_t b) {
        switch (sign) {
        case '<': return b < 32 ? a << b : layoutSizeLimit;
        case '>': return b < 32 ? a >> b : layoutSizeLimit;
        case '+': return a + b;
        case '-': return a - b;
        case '*': return a * b;
        case '/': return b == 0 ? layoutSizeLimit : a / b;
        default: return b == 0 ? layoutSizeLimit : a % b;
        }
    }

    std::uint64_t readOperand(Cursor& cursor) {
        descend();
        std::uint64_t value = 0;
        if (cursor.take("(")) {
            value = readExpression(cursor);
            cursor.expect(")");
        } else if (const std::optional<std::uint64_t> literal = rustInteger(cursor.token().text)) {
            ++cursor.at;
            value = bounded(*literal);
        } else {
            value = readConstant(cursor);
        }
        // A narrower type could cut the value.
        while (cursor.take("as")) {
            if (!isOneOf(cursor.token().text, {"usize", "u32", "u64", "i32", "i64", "_"}))
                cursor.refuse();
            ++cursor.at;
        }
        --depth_;
        return value;
    }

    std::uint64_t readConstant(Cursor& cursor) {
        const std::size_t start = cursor.at;
        const RustPath path = cursor.takePath();
        if (path.back() == "size_of" && cursor.take("<")) {
            const RustType type = readType(cursor);
            for (const std::string_view closing : {">", "(", ")"})
                cursor.expect(closing);
            return bounded(*type.shape.size);
        }
        const RustMeaning meaning = resolveRustPath(workspace_, cursor.module, start, path);
        if (!meaning.module || meaning.module->tokens[meaning.item] != "const")
            throw Doubt{format("the constant `{}` is not known", path.back())};
        certainAttributes(*meaning.module, meaning.item, path.back());
        Cursor definition{*meaning.module, meaning.item + 2};
        definition.expect(":");
        definition.takePath();
        definition.expect("=");
        const std::uint64_t value = readExpression(definition);
        definition.expect(";");
        return value;
    }

    const RustWorkspace& workspace_;
    const RustModule& home_;
    std::map<std::pair<const RustModule*, std::size_t>, RustType> items_;
    std::uint32_t depth_ = 0;
    std::uint64_t steps_ = 0;
};

} // namespace

HostLayout layOutRustStruct(const RustWorkspace& workspace, const RustModule& module, std::uint32_t bodyOffset) {
    std::size_t keyword = module.tokens.indexAt(bodyOffset);
    while (keyword > 0 && module.tokens[keyword] != "struct")
        --keyword;
    try {
        RustType type = RustReader(workspace, module).readItem(module, keyword);
        return {.shape = std::move(type.shape), .alignment = type.alignment};
    } catch (Doubt& doubt) {
        return {.cause = std::move(doubt.cause), .isOrderUnspecified = doubt.isOrderUnspecified};
    }
}

} // namespace glslayout
