#include "document/picture.hpp"

namespace verbatim {

std::optional<PagePicture> picture_of(Reading& /*reading*/, std::uint64_t /*page*/) {
  return std::nullopt;
}

}  // namespace verbatim
