#include "store/confined_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <verbatim/remedy.hpp>

namespace verbatim {

ConfinedFile::ConfinedFile(const File& root, const std::string& root_name, const std::string& path,
                           bool overwrite, const StoreFile& store)
    : action_(fmt::format("cannot write {}/{}", root_name, path)),
      overwrite_(overwrite),
      folder_(fcntl(root.get(), F_DUPFD_CLOEXEC, 0)) {
  std::size_t start = 0;
  for (std::size_t slash = 0; (slash = path.find('/', start)) != path.npos; start = slash + 1) {
    enter(path.substr(start, slash - start));
  }
  leaf_ = path.substr(start);

  if (struct stat old{}; fstatat(folder_.get(), leaf_.c_str(), &old, AT_SYMLINK_NOFOLLOW) == 0) {
    if (store.owns(old)) throw Error(ErrorKind::io, "is-the-store", action_ + ": it is the store");
    if (!overwrite_) throw exists();
  }
  static std::atomic<std::uint64_t> drafts = 0;
  while (!file_) {
    draft_ = fmt::format(".verbatim-{}-{}", getpid(), drafts++);
    const int descriptor =
        openat(folder_.get(), draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno != EEXIST) throw system_error(action_);
    file_ = File(descriptor);
  }
}

ConfinedFile::~ConfinedFile() {
  if (!draft_.empty()) unlinkat(folder_.get(), draft_.c_str(), 0);
}

void ConfinedFile::write(std::string_view bytes) { write_fully(file_.get(), bytes, action_); }

void ConfinedFile::commit() {
  if (fsync(file_.get()) != 0) throw system_error(action_);
  const int folder = folder_.get();
  const unsigned flags = overwrite_ ? 0 : RENAME_NOREPLACE;
  if (renameat2(folder, draft_.c_str(), folder, leaf_.c_str(), flags) == 0) return draft_.clear();
  // A file system without that flag still refuses to make a link over a file.
  if (errno == EINVAL && linkat(folder, draft_.c_str(), folder, leaf_.c_str(), 0) == 0) return;
  throw errno == EEXIST ? exists() : system_error(action_);
}

void ConfinedFile::enter(const std::string& step) {
  if (mkdirat(folder_.get(), step.c_str(), 0777) != 0 && errno != EEXIST) {
    throw system_error(action_);
  }
  const int below =
      openat(folder_.get(), step.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (below < 0 && (errno == ENOTDIR || errno == ELOOP)) {
    throw Error(ErrorKind::io, "not-a-folder",
                fmt::format("{}: {} is a link or a file, not a folder", action_, step));
  }
  if (below < 0) throw system_error(action_);
  folder_ = File(below);
}

Error ConfinedFile::exists() const {
  return {ErrorKind::io, "exists",
          action_ + ": it exists; " + mention(Remedy::overwrite) + " overwrites it"};
}

}  // namespace verbatim
