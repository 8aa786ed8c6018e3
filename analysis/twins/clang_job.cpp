#include "analysis/twins/clang_job.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

struct ValueFlag {
    std::string_view written;
    std::string_view passed;
    bool isPath = false;
};

/// The value is joined to the flag, or is the next argument.
constexpr auto valueFlags = std::to_array<ValueFlag>({
    {"-D", "-D"},
    {"-U", "-U"},
    {"-I", "-I", true},
    {"-isystem", "-isystem", true},
    {"-iquote", "-iquote", true},
    {"-idirafter", "-idirafter", true},
    {"-external:I", "-isystem", true},
    {"-FI", forcedIncludeFlag, true},
});

bool isPlainFlag(std::string_view flag) {
    return isOneOf(flag, {"-m32", "-m64", "-malign-double", "-mms-bitfields", "-mno-ms-bitfields", "-fpack-struct",
                          "-fshort-enums", "-fshort-wchar", "-funsigned-char", "-fsigned-char", "-fms-extensions",
                          "-msse2", "-msse3", "-mssse3", "-msse4.1", "-msse4.2", "-mavx", "-mavx2"}) ||
           flag.starts_with("-std=") || flag.starts_with("-fpack-struct=");
}

/// Microsoft's compiler starts its flags with either character.
bool isMicrosoftCompiler(std::string_view program) {
    program = program.substr(program.find_last_of("/\\") + 1);
    program = program.substr(0, program.find('.'));
    return equalsIgnoringCase(program, "cl") || program == "clang-cl";
}

std::string absolutePath(std::string_view path, std::string_view folder) {
    const bool isAbsolute = path.starts_with('/') || path.starts_with('\\') || path.find(':') == 1;
    return isAbsolute ? std::string(path) : format("{}/{}", folder, path);
}

Shape toShape(const ClangType& type, std::span<const Shape> earlier) {
    switch (type.kind) {
    case ShapeKind::Scalar: return scalarShape(type.name, type.scalar, static_cast<std::uint32_t>(type.size));
    case ShapeKind::Array: return arrayShape(type.name, earlier[type.element], type.length);
    case ShapeKind::Struct: break;
    default: return {.typeName = type.name, .size = type.size};
    }
    std::vector<MemberShape> members;
    for (const ClangField& field : type.fields) {
        members.push_back({earlier[field.type], field.name, field.offset, field.origin});
        members.back().typeName = field.typeName;
    }
    return structShape(type.name, type.size, std::move(members));
}

} // namespace

std::vector<HostLayout> layoutsOf(const ClangResult& result) {
    std::vector<Shape> shapes;
    shapes.reserve(result.types.size());
    for (const ClangType& type : result.types)
        shapes.push_back(toShape(type, shapes));
    std::vector<HostLayout> layouts;
    layouts.reserve(result.structs.size());
    for (const ClangStruct& found : result.structs)
        layouts.push_back({found.type ? shapes[*found.type] : Shape(), found.cause, found.alignment});
    return layouts;
}

std::vector<std::string> parsingFlags(std::span<const std::string> command, std::string_view folder) {
    const bool isMicrosoft = !command.empty() && isMicrosoftCompiler(command.front());
    std::vector<std::string> flags;
    for (std::size_t index = 1; index < command.size(); ++index) {
        std::string flag = command[index];
        if (isMicrosoft && flag.starts_with('/'))
            flag.front() = '-';
        const auto takeNext = [&] { return ++index < command.size() ? command[index] : std::string(); };
        const auto known =
            std::ranges::find_if(valueFlags, [&](const ValueFlag& each) { return flag.starts_with(each.written); });
        if (known != valueFlags.end()) {
            const std::string value = flag == known->written ? takeNext() : flag.substr(known->written.size());
            if (!value.empty())
                flags.push_back(format("{}{}", known->passed, known->isPath ? absolutePath(value, folder) : value));
        } else if (flag == "-include") {
            flags.push_back(format("{}{}", forcedIncludeFlag, absolutePath(takeNext(), folder)));
        } else if (flag.starts_with("-X") || flag == "-mllvm") {
            // Its argument is meant for another program.
            ++index;
        } else if (isMicrosoft && flag.starts_with("-Zp")) {
            flags.push_back("-fpack-struct=" + (flag == "-Zp" ? "1" : flag.substr(3)));
        } else if (isPlainFlag(flag)) {
            flags.push_back(std::move(flag));
        }
    }
    return flags;
}

} // namespace glslayout
