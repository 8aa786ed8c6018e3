#pragma once

#include "analysis/twins/twin.hpp"

namespace glslayout {

/// Such as "The host struct `View` (view.hpp:3) agrees.", or how it differs, or why it could not be checked.
std::string sentenceAboutHost(const Twin& twin);
/// The same, for someone who is looking at the host struct.
std::string sentenceAboutBlock(const Twin& twin);
/// Where the host has a member of the block. Empty if it has no field of that name.
std::string sentenceAboutField(const Twin& twin, std::string_view member);
/// Where the shader has the member that a field of the host fills.
std::string sentenceAboutMember(const Twin& twin, const MemberShape& member);

/// For a code lens: "View (view.hpp) agrees".
std::string labelOfHost(const Twin& twin);
std::string labelOfBlock(const Twin& twin);

} // namespace glslayout
