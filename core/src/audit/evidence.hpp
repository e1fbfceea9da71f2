// What the sources that have been read so far say about one quote.
#pragma once

#include <optional>
#include <string>
#include <verbatim/record.hpp>

#include "citation/citable_text.hpp"

namespace verbatim {

class Evidence {
 public:
  Evidence() = default;
  // From one source. It looks for what is nearest only if it `needs_nearest`.
  Evidence(CitableText& text, std::string_view quote, OffsetUnit unit, bool needs_nearest);

  // The order in which sources are joined does not matter.
  void join(Evidence other);

  [[nodiscard]] bool is_quoted() const { return !matches_.empty(); }
  // Adds `verdict`, and the fields that go with it.
  void add_verdict(Record& record) const;

 private:
  struct SourceMatch {
    std::uint64_t rank;  // Lower is closer.
    std::string source;
    Record citation;
    std::string sentence;
    List differences = {};

    bool operator<(const SourceMatch& other) const;
  };

  std::vector<SourceMatch> matches_;
  std::optional<SourceMatch> nearest_;
};

}  // namespace verbatim
