// The elements that an adapter knows, as numbers that a `switch` can take.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace verbatim::package {

// These three, or a number that a Vocabulary gives.
enum class Name : std::uint32_t { other, text, cdata };
inline constexpr unsigned name_bits = 11;  // Every Name fits in so many.

// The prefix by which this code knows a namespace, whichever a document chooses. The strict and
// the transitional form of a namespace have the same one. It is empty for no namespace.
std::string_view usual_prefix(std::string_view namespace_name);

// What it gives for a namespace that no adapter reads.
inline constexpr std::string_view unread_office_namespace = "?office";
inline constexpr std::string_view unknown_namespace = "?";

class Vocabulary {
 public:
  // `names` are written with their usual prefixes, and with a space between: "w:p w:r".
  consteval explicit Vocabulary(std::string_view names) {
    for (std::size_t count = 0; !names.empty(); ++count) {
      if (count == slots_.size() / 2) throw std::length_error("too many names");
      const std::string_view name = names.substr(0, names.find(' '));
      const Slot entry = split(name);
      slots_[slot_of(entry.prefix, entry.local)] = entry;
      names.remove_prefix(std::min(name.size() + 1, names.size()));
    }
  }

  [[nodiscard]] constexpr Name find(std::string_view prefix, std::string_view local) const {
    const std::size_t slot = slot_of(prefix, local);
    return slots_[slot].local.empty() ? Name::other : static_cast<Name>(slot + first_name);
  }

  // A name that is not listed does not compile.
  consteval Name operator[](std::string_view name) const {
    const Name found = find(split(name).prefix, split(name).local);
    if (found == Name::other) throw std::invalid_argument("not in the vocabulary");
    return found;
  }

 private:
  struct Slot {
    std::string_view prefix;
    std::string_view local;
  };

  static constexpr std::size_t first_name = static_cast<std::size_t>(Name::cdata) + 1;
  static constexpr std::size_t slot_count = 1024;
  static_assert(first_name + slot_count <= 1U << name_bits);

  static constexpr Slot split(std::string_view name) {
    const std::size_t colon = name.find(':');
    return {name.substr(0, colon), name.substr(colon + 1)};
  }

  // The slot that has this name, or the free one where it belongs.
  [[nodiscard]] constexpr std::size_t slot_of(std::string_view prefix,
                                              std::string_view local) const {
    std::size_t slot = prefix.empty() ? 0 : static_cast<unsigned char>(prefix.front());
    for (const char c : local) slot = slot * 33 + static_cast<unsigned char>(c);
    for (;; ++slot) {
      const Slot& entry = slots_[slot % slots_.size()];
      if (entry.local.empty() || (entry.local == local && entry.prefix == prefix)) {
        return slot % slots_.size();
      }
    }
  }

  std::array<Slot, slot_count> slots_{};
};

}  // namespace verbatim::package
