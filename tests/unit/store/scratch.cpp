#include "store/scratch.hpp"

#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <random>

namespace verbatim::testing {

namespace fs = boost::filesystem;

Scratch::Scratch()
    : folder_((fs::temp_directory_path() / fs::unique_path("verbatim-%%%%%%%%%%%%")).string()) {
  fs::create_directory(folder_);
}

Scratch::~Scratch() {
  boost::system::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

const Engine& engine() {
  static const Engine loaded({.plugins = {{"xml"}}, .plugin_dirs = {VERBATIM_PLUGIN_DIR}});
  return loaded;
}

std::string noise(std::size_t size, unsigned seed) {
  std::mt19937 random(seed);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

std::string materialized(const Store& store, const std::string& reference) {
  std::string bytes;
  store.materialize(reference, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

}  // namespace verbatim::testing
