#pragma once

#include "analysis/source/source_file.hpp"

namespace glslayout {

/// A file, or a message that says why it could not be read.
struct FileLookup {
    SourcePtr file;
    std::string failure;
    /// Other files that an `#include` could equally mean, and whose text differs.
    std::vector<SourcePtr> rivals;
};

/// The analysis reads no files itself: whoever runs it finds them.
class IncludeResolver {
public:
    virtual ~IncludeResolver() = default;

    /// `isAngled` tells `<name>` from `"name"`.
    virtual FileLookup resolve(const SourceFile& includer, std::string_view name, bool isAngled) = 0;
};

} // namespace glslayout
