// The containers that the engine itself opens, and how each is known by its first bytes.
#pragma once

#include <optional>
#include <string_view>

namespace verbatim {

enum class Container {
  zip,
  tar,
  compressed,  // By gzip or zstd.
  mailbox,
  web_archive,
};

std::optional<Container> container_of(std::string_view bytes);

}  // namespace verbatim
