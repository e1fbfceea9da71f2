#pragma once

#include <verbatim/plugin.hpp>

namespace verbatim::xml {

plugin::Verdict detect_well_formed(const plugin::Source& source);

}  // namespace verbatim::xml
