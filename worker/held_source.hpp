#pragma once

#include <verbatim/plugin.h>

#include <memory>
#include <string>
#include <vector>

#include "connection.hpp"

namespace verbatim {

// The worker's copy of a source. Its bytes end where a page does, so that the page after them can
// be made a fence.
class HeldSource {
 public:
  // Reads the rest of an Order::source, and the bytes that follow it.
  HeldSource(FrameReader& order, const Connection& connection);
  HeldSource(const HeldSource&) = delete;
  HeldSource& operator=(const HeldSource&) = delete;
  ~HeldSource();

  [[nodiscard]] const verbatim_source& get() const { return source_; }

 private:
  std::string name_;
  std::string media_type_;
  std::vector<std::string> hocr_;
  std::vector<verbatim_transcript> transcripts_;
  std::unique_ptr<char[]> memory_;
  char* fence_ = nullptr;
  verbatim_source source_{.size = sizeof source_};
};

}  // namespace verbatim
