// The pictures of the scanned pages that evidence is on. The report holds each once, and shows cuts
// of it.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "audit/verdict.hpp"

namespace verbatim::report {

class Scans {
 public:
  // Keeps the picture of a match, if it has one and there is room. The match outlives this.
  void add(const SourceMatch& match);

  // The part of its page around a match, with its lines outlined. Empty if that page is not kept.
  [[nodiscard]] std::string cut_of(const SourceMatch& match) const;
  // What the cuts refer to.
  [[nodiscard]] std::string definitions() const;

 private:
  struct Kept {
    std::size_t number;
    const PagePicture* picture;
  };

  std::map<std::pair<std::string, std::size_t>, Kept> kept_;  // By the source's id, and the page.
};

}  // namespace verbatim::report
