// What `ingest --unpack` finds inside an input: the records of a web archive, the files of a ZIP or
// tar file, the messages of a mailbox and the attachments of a document.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "archive/members.hpp"
#include "archive/warc.hpp"
#include "ingest/intake.hpp"
#include "store/revisits.hpp"

namespace verbatim {

struct SourceNames {
  std::string given;   // For messages.
  std::string stored;  // Empty for none.
};

class Unpacker {
 public:
  struct Found {
    std::string label;
    std::function<Candidate()> prepare;   // For any thread. It throws what went wrong.
    std::optional<Revisit> revisit = {};  // In place of that.
  };

  // `progress` is called now and then, and may throw a StoreFault to stop it.
  Unpacker(const Engine& engine, const IngestOptions& options, std::function<void()> progress)
      : engine_(engine), options_(options), progress_(std::move(progress)) {}

  // Each starts on an input, once `next` has given all of the one before.
  void open_web_archive(std::unique_ptr<WarcReader> reader, SourceNames names);
  void open(const Source& source, SourceNames names);

  // What is inside a member comes right after it.
  std::optional<Found> next();

 private:
  struct Container {
    SourceNames names;
    std::unique_ptr<Members> members;
    std::unordered_map<std::string, std::uint64_t> uses = {};  // Of each path.
  };

  [[nodiscard]] std::unique_ptr<Members> members_of(const Source& source) const;
  std::optional<Found> next_record();
  std::optional<Found> next_member();
  std::optional<Found> take(Member member);

  const Engine& engine_;
  const IngestOptions& options_;
  std::function<void()> progress_;
  std::vector<Container> open_;  // The innermost is last.
  std::optional<UnpackBudget> budget_;
  std::unique_ptr<WarcReader> web_archive_;
  SourceNames web_archive_names_;
};

}  // namespace verbatim
