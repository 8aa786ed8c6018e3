#include "analysis/clang/type_reader.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"

namespace glslayout::clang {
namespace {

std::string nameOf(CXType type) {
    const std::string name = take(clang_getTypeSpelling(type));
    // Clang names an unnamed struct by its path and line.
    return name.find(" at ") == std::string::npos ? name : "struct";
}

std::optional<ScalarClass> scalarClassOf(CXType type) {
    switch (type.kind) {
    case CXType_Bool: return ScalarClass::Bool;
    case CXType_Half:
    case CXType_Float16:
    case CXType_Float:
    case CXType_Double: return ScalarClass::Float;
    case CXType_Enum:
    case CXType_Pointer: return ScalarClass::Unsigned;
    default: break;
    }
    if (type.kind >= CXType_Char_U && type.kind <= CXType_UInt128)
        return ScalarClass::Unsigned;
    if (type.kind >= CXType_Char_S && type.kind <= CXType_Int128)
        return ScalarClass::Signed;
    return std::nullopt;
}

class TypeReader {
public:
    TypeReader(CXCursor target, Doubts& doubts, std::vector<ClangType>& types)
        : file_(Point(target).file), doubts_(doubts), types_(types) {}

    /// The first doubt ends the reading, and whatever has been read is then of no use.
    std::string doubt;

    std::uint32_t read(CXType written) {
        const CXType type = clang_getCanonicalType(written);
        if (const auto known = indices_.find(type.data[0]); known != indices_.end())
            return known->second;
        const bool isFlexible = type.kind == CXType_IncompleteArray;
        const long long size = isFlexible ? 0 : clang_Type_getSizeOf(type);
        ClangType read{.name = nameOf(written), .size = static_cast<std::uint64_t>(size)};
        note(doubts_.about(clang_getTypeDeclaration(type)));
        if (size < 0 || ++depth_ > limits::nesting)
            note(format("the size of `{}` is not known", read.name));
        if (!doubt.empty())
            return 0;
        if (const std::optional<ScalarClass> scalar = scalarClassOf(type)) {
            read.kind = ShapeKind::Scalar;
            read.scalar = *scalar;
        } else if (type.kind == CXType_Record) {
            read.kind = ShapeKind::Struct;
            readRecord(type, read);
        } else if (const CXType element = clang_getElementType(type); element.kind != CXType_Invalid) {
            readArray(type, element, read);
        }
        --depth_;
        types_.push_back(std::move(read));
        return indices_[type.data[0]] = static_cast<std::uint32_t>(types_.size() - 1);
    }

private:
    void note(std::string found) {
        if (doubt.empty())
            doubt = std::move(found);
    }

    void readArray(CXType type, CXType element, ClangType& array) {
        array.kind = ShapeKind::Array;
        array.element = read(element);
        const long long elementSize = clang_Type_getSizeOf(element);
        array.length = type.kind == CXType_IncompleteArray || elementSize <= 0 ? 0 : array.size / elementSize;
    }

    void readRecord(CXType type, ClangType& record) {
        if (const std::string name = nameOf(type); name.starts_with("std::") && name.find("array") == std::string::npos)
            return note(format("it holds a `{}`", record.name));
        for (const CXCursor child : childrenOf(clang_getTypeDeclaration(type))) {
            if (clang_CXXMethod_isVirtual(child) || clang_isVirtualBase(child))
                note(format("`{}` has virtual members", record.name));
            else if (child.kind == CXCursor_CXXBaseSpecifier)
                addBase(clang_getCursorType(child), record);
        }
        const std::vector<CXCursor> fields = fieldsOf(type);
        // libclang does not list the bases of a template's instance.
        const long long firstBit = fields.empty() ? 8 * record.size : clang_Cursor_getOffsetOfField(fields.front());
        if (record.fields.empty() && firstBit > 8)
            note(format("the base of `{}` cannot be read", record.name));
        for (const CXCursor field : fields)
            addField(field, record);
    }

    /// libclang gives no offsets of bases, but the only one that has fields comes first.
    void addBase(CXType base, ClangType& record) {
        const std::uint32_t index = read(base);
        if (!doubt.empty() || types_[index].fields.empty())
            return;
        if (!record.fields.empty())
            note(format("`{}` has several bases with fields", record.name));
        record.fields = types_[index].fields;
    }

    void addField(CXCursor field, ClangType& record) {
        const CXType type = clang_getCursorType(field);
        const std::uint32_t index = read(type);
        const long long bit = doubt.empty() ? clang_Cursor_getOffsetOfField(field) : 0;
        if (bit < 0)
            note(format("`{}` does not compile", record.name));
        if (!doubt.empty())
            return;
        const Point point(field);
        ClangField added{clang::nameOf(field), nameOf(type), index, static_cast<std::uint64_t>(bit / 8),
                         point.file == file_ ? point.offset : 0};
        if (clang_Cursor_isBitField(field)) {
            // Its bits lie somewhere in a unit of its type, and its name says nothing of where that starts.
            added.offset -= added.offset % types_[index].size;
            added.name.clear();
        } else if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type))) {
            for (ClangField inner : types_[index].fields) {
                inner.offset += added.offset;
                record.fields.push_back(std::move(inner));
            }
            return;
        }
        record.fields.push_back(std::move(added));
    }

    CXFile file_;
    Doubts& doubts_;
    std::vector<ClangType>& types_;
    /// By canonical type.
    std::unordered_map<const void*, std::uint32_t> indices_;
    std::uint32_t depth_ = 0;
};

} // namespace

ClangStruct readStruct(CXCursor record, Doubts& doubts, std::vector<ClangType>& types) {
    TypeReader reader(record, doubts, types);
    reader.doubt = doubts.aboutPacking();
    const std::size_t countBefore = types.size();
    const std::uint32_t index = reader.read(clang_getCursorType(record));
    if (reader.doubt.empty())
        return {.type = index,
                .alignment = static_cast<std::uint64_t>(clang_Type_getAlignOf(clang_getCursorType(record)))};
    types.resize(countBefore);
    return {.cause = std::move(reader.doubt)};
}

} // namespace glslayout::clang
