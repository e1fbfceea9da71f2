#pragma once

#include <string>
#include <verbatim/store.hpp>

namespace verbatim::testing {

// A temporary folder, removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ + '/' + name; }
  void write(const std::string& name, const std::string& bytes) const;

 private:
  std::string folder_;
};

// With the plugins that every build has.
const Engine& engine();

// Bytes that do not compress, the same for the same seed.
std::string noise(std::size_t size, unsigned seed);

std::string materialized(const Store& store, const std::string& reference);

}  // namespace verbatim::testing
