#pragma once

#include "analysis/source/include_resolver.hpp"

#include <map>

namespace glslayout::test {

/// The files below these folders, by path.
std::vector<SourcePtr> filesBelow(const std::vector<std::string>& folders);

/// The project's own shaders, or for a long run the files below `GLSLAYOUT_SHADERS`.
std::vector<SourcePtr> sampleShaders();

/// The same for host code with shaders in its strings.
std::vector<SourcePtr> sampleHostFiles();

/// Finds an include beside the file that names it, and reads it once.
class NeighbourResolver final : public IncludeResolver {
public:
    FileLookup resolve(const SourceFile& includer, std::string_view name, bool isAngled) override;

private:
    std::map<std::string, FileLookup> known_;
};

} // namespace glslayout::test
