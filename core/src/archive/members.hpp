// The files inside another, one after the other.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

// What is left of the limits for all that comes out of one outer file.
class UnpackBudget {
 public:
  UnpackBudget(const Source& outer, const Limits& limits);

  [[nodiscard]] const Limits& limits() const { return limits_; }
  // These throw the decline for the limit that they pass.
  void count_member();
  void count_bytes(std::uint64_t bytes);

 private:
  Limits limits_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_ = 0;
  std::uint64_t members_ = 0;
};

struct Member {
  std::string path;  // Empty for the whole content of a compressed file, or if it is lost.
  std::variant<Source, Error> content;
};

class Members {
 public:
  virtual ~Members() = default;

  // Throws an Error if no more can be read.
  virtual std::optional<Member> next(UnpackBudget& budget) = 0;
};

}  // namespace verbatim
