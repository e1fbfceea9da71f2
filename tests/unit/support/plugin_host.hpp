// As much of an engine as a piece of an adapter needs in order to be called.
#pragma once

#include <string>
#include <string_view>
#include <verbatim/plugin.hpp>

namespace verbatim::test {

inline constexpr plugin::Limits ample_limits{.size = sizeof(plugin::Limits),
                                             .depth = 100,
                                             .nodes = 100'000,
                                             .attributes = 100,
                                             .string_bytes = 100'000,
                                             .inflated_bytes = 10'000'000,
                                             .parts = 100};

inline plugin::Source plugin_source(std::string_view bytes) {
  verbatim_source source{};
  source.bytes = {bytes.data(), bytes.size()};
  source.byte_length = bytes.size();
  return plugin::Source(source);
}

// Takes parts as they are, and keeps the codes of warnings. It takes no text and no items.
class WarningSink : public verbatim_sink {
 public:
  WarningSink() : verbatim_sink{.size = sizeof(verbatim_sink), .warn = &keep, .part = &accept} {}

  mutable std::string codes;  // As in "[hidden-text][struck-text]".

 private:
  static void keep(const verbatim_sink* sink, verbatim_string code, verbatim_string /*message*/,
                   verbatim_span /*span*/) {
    static_cast<const WarningSink*>(sink)->codes += '[' + std::string(code.data, code.size) + ']';
  }

  static verbatim_status accept(const verbatim_sink* /*sink*/, const verbatim_part* /*part*/,
                                verbatim_string* /*text*/) {
    return VERBATIM_OK;
  }
};

// What `read` gives, or else the code that it is declined with.
template <class Read>
std::string or_decline(Read read) {
  try {
    return read();
  } catch (const plugin::Decline& decline) {
    return std::string("declined: ") + decline.code();
  }
}

}  // namespace verbatim::test
