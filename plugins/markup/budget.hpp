#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "markup/span.hpp"

namespace verbatim::markup {

// Holds one pass over a document to the limits. Each check declines once its limit is passed.
class Budget {
 public:
  // Trees number their nodes in 32 bits, which caps the limits on nodes and depth.
  explicit Budget(const plugin::Limits& limits)
      : max_depth_(std::min<std::uint64_t>(limits.depth, UINT32_MAX - 2)),
        max_nodes_(std::min<std::uint64_t>(limits.nodes, UINT32_MAX - 2)),
        max_attributes_(limits.attributes),
        max_string_bytes_(limits.string_bytes),
        longest_safe_tag_(std::min(max_string_bytes_ / 2, max_attributes_) * 2) {}

  void count_node() {
    if (++nodes_ > max_nodes_) [[unlikely]] {
      decline("nodes", "the document has more than ", max_nodes_, " nodes");
    }
  }

  void check_depth(std::uint64_t depth) const {
    if (depth > max_depth_) [[unlikely]] {
      decline("depth", "the document nests more than ", max_depth_, " levels deep");
    }
  }

  void check_string(std::uint64_t bytes) const {
    if (bytes > max_string_bytes_) [[unlikely]] {
      decline("string-bytes", "a name, value, comment or text is longer than ", max_string_bytes_,
              " bytes");
    }
  }

  // Checks a tag's name and attributes. A short tag cannot pass a limit, so it is not read again.
  void check_tag(std::string_view source, Span tag) const {
    if (length(tag) > longest_safe_tag_) [[unlikely]] {
      check_long_tag(slice(source, tag));
    }
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  void check_long_tag(std::string_view tag) const;
  [[noreturn]] static void decline(const char* limit, const char* before, std::uint64_t value,
                                   const char* after);

  std::uint64_t max_depth_;
  std::uint64_t max_nodes_;
  std::uint64_t max_attributes_;
  std::uint64_t max_string_bytes_;
  std::uint64_t longest_safe_tag_;  // An attribute takes two bytes or more.
  std::uint64_t nodes_ = 0;
};

}  // namespace verbatim::markup
