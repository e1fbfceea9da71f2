#include "system/path.hpp"

#include <boost/filesystem/operations.hpp>

#include "system/file.hpp"

namespace verbatim {

std::string absolute_path(const std::string& path) {
  if (path.starts_with('/')) return path;
  boost::system::error_code failure;
  const boost::filesystem::path folder = boost::filesystem::current_path(failure);
  if (failure) throw system_error("cannot find the current folder", failure.value());
  return (folder / path).string();
}

std::string real_path(const std::string& path) {
  const std::string absolute = absolute_path(path);
  boost::system::error_code failure;
  const boost::filesystem::path real = boost::filesystem::weakly_canonical(absolute, failure);
  return failure ? absolute : real.string();
}

}  // namespace verbatim
