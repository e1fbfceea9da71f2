#pragma once

#include <string>
#include <string_view>

#include "store/store_file.hpp"
#include "system/file.hpp"

namespace verbatim {

// A new file below an open folder, which appears whole or not at all. Each step of its path is
// opened from the one before and no link is followed, so it cannot land outside the folder, even if
// the folder changes meanwhile. Every function throws an io Error.
class ConfinedFile {
 public:
  // No step of `path` is empty, "." or "..". The files of `store` are never overwritten.
  ConfinedFile(const File& root, const std::string& root_name, const std::string& path,
               bool overwrite, const StoreFile& store);
  ConfinedFile(const ConfinedFile&) = delete;
  ConfinedFile& operator=(const ConfinedFile&) = delete;
  ~ConfinedFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void enter(const std::string& step);
  [[nodiscard]] Error exists() const;

  std::string action_;
  bool overwrite_;
  File folder_;
  std::string leaf_;
  std::string draft_;  // The name that it has until it is whole.
  File file_;
};

}  // namespace verbatim
