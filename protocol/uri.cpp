#include "protocol/uri.hpp"

#include "protocol/ascii.hpp"

#include <algorithm>
#include <charconv>

namespace glslayout::lsp {
namespace {

bool isLetter(char character) {
    return toLower(character) >= 'a' && toLower(character) <= 'z';
}

bool startsWithDrive(std::string_view path) {
    return path.size() >= 2 && isLetter(path[0]) && path[1] == ':' &&
           (path.size() == 2 || path[2] == '/' || path[2] == '\\');
}

/// A '%' that starts no escape stands for itself.
std::string decode(std::string_view text) {
    std::string decoded;
    decoded.reserve(text.size());
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool isEscape = text.size() >= 3 && text[0] == '%' &&
                              std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += isEscape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return decoded;
}

std::string encode(std::string_view path) {
    constexpr std::string_view unreserved = "0123456789-._~/";
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    std::string encoded;
    for (const char character : path) {
        const auto byte = static_cast<unsigned char>(character);
        if (isLetter(character) || unreserved.find(character) != std::string_view::npos)
            encoded += character;
        else
            encoded += {'%', hexDigits[byte / 16], hexDigits[byte % 16]};
    }
    return encoded;
}

/// A backslash separates folders only in a Windows path; elsewhere it is part of a name.
std::string withForwardSlashes(std::string_view windowsPath) {
    std::string path(windowsPath);
    std::ranges::replace(path, '\\', '/');
    return path;
}

} // namespace

std::optional<std::string> pathOfUri(std::string_view uri) {
    constexpr std::string_view scheme = "file:";
    if (!startsIgnoringCase(uri, scheme))
        return std::nullopt;
    uri = uri.substr(0, uri.find_first_of("?#")).substr(scheme.size());
    for (const std::string_view thisMachine : {"///", "//localhost/"}) {
        if (startsIgnoringCase(uri, thisMachine)) {
            uri.remove_prefix(thisMachine.size() - 1);
            break;
        }
    }

    std::string path = decode(uri);
    const std::size_t slashes = path.find_first_not_of('/');
    if (path.empty() || path == "//" || slashes == 0 || path.find('\0') != std::string::npos)
        return std::nullopt;
    if (slashes != std::string::npos && startsWithDrive(std::string_view(path).substr(slashes))) {
        path = withForwardSlashes(std::string_view(path).substr(slashes));
        path[0] = toLower(path[0]);
    }
    return path;
}

std::string uriOfPath(std::string_view path) {
    if (startsWithDrive(path))
        return std::string("file:///") + toLower(path[0]) + ':' + encode(withForwardSlashes(path.substr(2)));
    if (path.starts_with("//") || path.starts_with("\\\\"))
        return "file:" + encode(withForwardSlashes(path));
    return "file://" + encode(path);
}

} // namespace glslayout::lsp
