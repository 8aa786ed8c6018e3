#include "tests/fuzz/promise.hpp"

#include "analysis/source/source_file.hpp"

#include <stdexcept>

namespace glslayout::test {

void promise(bool holds, std::string_view what) {
    if (!holds)
        throw std::logic_error("broken promise: " + std::string(what));
}

void promiseInFile(const Location& location) {
    const auto [begin, end] = location.span;
    promise(location.file && begin <= end && end <= location.file->text().size(), "a location lies in its file");
}

} // namespace glslayout::test
