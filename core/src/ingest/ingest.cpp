// Store::ingest: turns the inputs of a walk into tasks, and their results into commits.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "ingest/container_notes.hpp"
#include "ingest/intake.hpp"
#include "ingest/member_sync.hpp"
#include "ingest/scan_queue.hpp"
#include "ingest/sync.hpp"
#include "ingest/unpacker.hpp"
#include "store/names.hpp"
#include "system/file.hpp"

namespace verbatim {
namespace {

// If its bytes cannot be paid for, a member is not stored: they are in its outer file, which is.
PendingSource paid_from(SharedBudget& budget,
                        const std::function<PendingSource(std::uint64_t allowance)>& take,
                        bool is_input, const WaitForTurn& wait_for_turn) {
  PendingSource pending;
  const auto attempt = [&](std::uint64_t allowance) {
    pending = {};  // Frees what the last attempt holds.
    pending = take(allowance);
    Cost cost = pending.cost;
    if (!pending.content) return cost;
    for (const std::string& piece : pending.content->pieces) {
      cost.bytes += price::stored_byte * piece.size();
    }
    for (const Warning& warning : pending.outcome.warnings) {
      cost.bytes += price::stored_byte * (sizeof warning + warning.message.size());
    }
    return cost;
  };
  if (budget.fund(attempt, wait_for_turn) || !pending.content || is_input ||
      pending.versions.front().is_record()) {
    return pending;
  }
  return PendingSource::failure(pending.outcome.source, too_dear_to_store(budget.limits()));
}

class Ingestion {
 public:
  Ingestion(const Engine& engine, StoreFile& file, Walk& walk, const IngestOptions& options,
            const TakeOutcome& take)
      : engine_(engine), file_(file), walk_(walk), options_(options), report_(take) {
    if (options.sync) sync_.emplace(engine, file, walk, options);
  }

  void run() {
    run_in_order(options_.jobs, [this] { return next(); });
    writer_.flush();
    if (options_.unpack) report_revisits();
    containers_.finish(*database_);
    members_.finish(report_);
    scans_.run();
    if (sync_) sync_->finish(report_);
    database_->checkpoint();
  }

 private:
  Task next() {
    while (true) {
      file_.check_interruption();
      if (auto found = unpacker_.next()) {
        members_.note(*found);
        if (found->revisit) return task_for(*std::move(found->revisit));
        return task_for(found->label, std::move(found->prepare), unpacker_.budget(), found->depth);
      }
      if (Task task = end_web_archive()) return task;
      if (pipe_) {
        Task task = begin(*std::move(pipe_));
        pipe_.reset();
        if (task) return task;
        continue;
      }
      std::optional<Input> input = walk_.next();
      if (!input) return {};
      if (input->kind == Input::Kind::standard_input) {
        pipe_ = std::move(input);
        return report_so_far();
      }
      if (Task task = begin(std::move(*input))) return task;
    }
  }

  // Of a web archive only the records are stored. If that loses some, this task stores it whole.
  Task end_web_archive() {
    Task task;
    if (web_archive_ && unpacker_.has_met_limit()) task = task_for(*web_archive_);
    web_archive_.reset();
    return task;
  }

  // A pipe may keep us waiting for long, so what came before is reported first.
  Task report_so_far() {
    return [this](const WaitForTurn& wait_for_turn) -> Finish {
      wait_for_turn();
      writer_.flush();
      return {};
    };
  }

  // The task for an input; or none if it is an archive, whose records then come next.
  Task begin(Input input) {
    if (std::optional<Outcome> unchanged = sync_ ? sync_->begin(input) : std::nullopt) {
      return [this, outcome = *std::move(unchanged)](const WaitForTurn& wait_for_turn) {
        return writer_.finish_with(change_for({outcome}, take_), wait_for_turn);
      };
    }
    if (input.error) return failure(input.name, *input.error);
    if (input.kind == Input::Kind::file && file_.owns(input.name)) {
      return failure(input.name, Error(ErrorKind::io, "is-the-store", "it is the store itself"));
    }
    if (options_.opens_containers() && input.kind != Input::Kind::stored) {
      try {
        if (options_.unpack) return unpack(input);
        members_.begin(name_for(input), MemberSync::Outer::stored_whole);
        return open_container(input, read(input));
      } catch (const StoreFault&) {
        throw;
      } catch (const Error& error) {
        members_.note_unread(name_for(input));
        return failure(input.name, error);
      } catch (const std::bad_alloc&) {
        members_.note_unread(name_for(input));
        return failure(input.name, out_of_memory());
      }
    }
    if (input.kind != Input::Kind::stored) {
      members_.begin(name_for(input), MemberSync::Outer::stored_whole);
    }
    return task_for(input);
  }

  Task unpack(const Input& input) {
    File file(input.kind == Input::Kind::file ? open(input.name.c_str(), O_RDONLY | O_CLOEXEC)
                                              : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    if (!file) throw system_error("cannot open");
    struct stat status {};
    const bool can_be_opened_again = input.kind == Input::Kind::file &&
                                     fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode);
    auto reader = std::make_unique<WarcReader>(InputBuffer::of(std::move(file), progress_));
    SourceNames names{given_name(input), name_for(input)};
    const bool is_web_archive = reader->is_archive(names.given);
    // Web archives in a pipe are no new version of those that came through it before.
    members_.begin(is_web_archive && !can_be_opened_again ? "" : names.stored,
                   MemberSync::Outer::unpacked);
    if (is_web_archive) {
      if (can_be_opened_again) web_archive_ = input;
      unpacker_.open_web_archive(std::move(reader), std::move(names),
                                 can_be_opened_again ? status.st_size : 0);
      return {};
    }
    if (can_be_opened_again) return open_container(input, read(input));
    return open_container(input, reader->whole_input(options_.read.limits));
  }

  // The task for the input itself. If it holds files, they come next.
  Task open_container(const Input& input, const Source& source) {
    unpacker_.open(source.renamed(given_name(input)), {given_name(input), name_for(input)});
    const auto prepare = [this, input, source](std::uint64_t allowance) {
      return candidate(input, source, allowance);
    };
    return task_for(input.name, prepare, unpacker_.budget());
  }

  [[nodiscard]] Source read(const Input& input) const {
    if (input.kind != Input::Kind::stored) return input.read(options_.read.limits);
    const StoreFile::Connection database = file_.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    return load_source(file_, *database, source_with_id(*database, input.name), Check::hash,
                       options_.read.limits.document_bytes);
  }

  [[nodiscard]] std::string given_name(const Input& input) const {
    return options_.name.empty() ? input.name : options_.name;
  }

  // An id that is ingested again, say in another encoding, keeps its name.
  [[nodiscard]] std::string name_for(const Input& input) const {
    if (!options_.name.empty() || input.kind == Input::Kind::standard_input) return options_.name;
    if (input.kind == Input::Kind::file) return stored_name(input.name);
    const std::vector<Version> versions = look_up(*file_.connect(), input.name).versions;
    return versions.empty() ? "" : versions.front().name;
  }

  [[nodiscard]] Candidate candidate(const Input& input, const Source& source,
                                    std::uint64_t allowance) const {
    std::string name = name_for(input);
    const bool has_own_name = input.kind == Input::Kind::stored && !name.empty();
    return {.source = source.renamed(has_own_name ? name : given_name(input)),
            .name = std::move(name),
            .allowance = allowance,
            .is_input = true};
  }

  Task task_for(const Input& input) {
    return task_for(input.name, [this, input](std::uint64_t allowance) {
      return candidate(input, read(input), allowance);
    });
  }

  // Without a budget to share, the source has only its own. Without a depth, it is an input.
  Task task_for(std::string label, Prepare prepare, std::shared_ptr<SharedBudget> budget = {},
                std::optional<std::size_t> found_at_depth = {}) {
    return [this, label = std::move(label), prepare = std::move(prepare),
            budget = std::move(budget), found_at_depth](const WaitForTurn& wait_for_turn) {
      const auto take = [&](std::uint64_t allowance) {
        return pending_source_of(label, prepare, allowance);
      };
      PendingSource pending;
      if (budget) {
        pending = paid_from(*budget, take, !found_at_depth, wait_for_turn);
      } else {
        pending = take(UINT64_MAX);
      }
      pending.outcome.depth = found_at_depth.value_or(0);
      TakeOutcome then = take_;
      if (!pending.scans.empty()) then = queue_for_ocr(pending);
      return writer_.finish_with(change_for(std::move(pending), then), wait_for_turn);
    };
  }

  // What takes the outcome of storing a source with scans. It is reported once those are read.
  TakeOutcome queue_for_ocr(const PendingSource& pending) {
    return [this, hash = pending.content->hash, version = pending.versions.front(),
            scans = pending.scans](const Outcome& first) {
      containers_.note(first);
      if (options_.put_off) options_.put_off(first);
      scans_.add(hash, version, scans, [this, version, first](const Source& source) {
        Outcome outcome = take_in_transcribed(engine_, file_, source, version, first, options_);
        if (sync_) sync_->note(outcome);
        report_(std::move(outcome));
      });
    };
  }

  Task task_for(Revisit revisit) {
    return [this, revisit = std::move(revisit)](const WaitForTurn& wait_for_turn) {
      return writer_.finish_with(
          {.apply = [revisit](Database& database) { put_revisit(database, revisit); }},
          wait_for_turn);
    };
  }

  void report_revisits() {
    for (const Version& version : resolve_revisits(*database_)) {
      Outcome outcome;
      try {
        outcome = outcome_of_revisit(engine_, file_, version, options_);
      } catch (const StoreFault&) {
        throw;
      } catch (const Error& error) {
        outcome = PendingSource::failure(version.name, error).outcome;
      }
      report_(std::move(outcome));
    }
  }

  PendingSource pending_source_of(const std::string& label, const Prepare& prepare,
                                  std::uint64_t allowance) {
    try {
      return take_in(engine_, file_, prepare(allowance), options_);
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      return PendingSource::failure(label, error);
    } catch (const std::bad_alloc&) {
      return PendingSource::failure(label, out_of_memory());
    }
  }

  Task failure(const std::string& label, const Error& error) {
    return task_for(label,
                    [error](std::uint64_t /*allowance*/) -> Candidate { throw Error(error); });
  }

  const Engine& engine_;
  StoreFile& file_;
  Walk& walk_;
  const IngestOptions& options_;
  const TakeOutcome& report_;
  std::optional<Sync> sync_;
  ContainerNotes containers_;
  ScanQueue scans_{engine_, file_, options_.read, options_.jobs};
  const TakeOutcome take_ = [this](Outcome outcome) {
    if (sync_) sync_->note(outcome);
    containers_.note(outcome);
    if (outcome.status == Outcome::Status::failed && outcome.depth > 0 && !options_.unpack) {
      outcome.status = Outcome::Status::left_inside;
    }
    report_(std::move(outcome));
  };
  StoreFile::Connection database_ = file_.connect();
  Writer writer_{*database_, options_.jobs};
  std::function<void()> progress_ = [this] { file_.check_interruption(); };
  std::optional<Input> web_archive_;  // That is being unpacked, if it can be read again.
  std::optional<Input> pipe_;         // That comes next.
  MemberSync members_{engine_, file_, options_};
  Unpacker unpacker_{
      engine_,
      options_,
      {progress_, [this](std::string_view path) { return walk_.leaves_out_member(path); },
       [this](const std::string& name) { members_.note_unread(name); }}};
};

}  // namespace

void Store::ingest(const Engine& engine, Walk& walk, const IngestOptions& options,
                   const TakeOutcome& take) const {
  engine.check(options.read);
  if (options.sync && !options.name.empty()) {
    throw Error(ErrorKind::usage, "usage", "a sync goes by the names of files, and takes no other");
  }
  Ingestion(engine, *file_, walk, options, take).run();
}

Outcome Store::ingest(const Engine& engine, const Source& source,
                      const IngestOptions& options) const {
  const std::string& name = options.name.empty() ? source.name() : options.name;
  Outcome outcome;
  const TakeOutcome take = [&](Outcome taken) { outcome = std::move(taken); };
  const StoreFile::Connection database = file_->connect();
  MemberSync members(engine, *file_, options);
  members.begin(name, MemberSync::Outer::stored_whole);
  Writer writer(*database, 1);
  IngestOptions whole = options;
  whole.open_containers = whole.unpack = false;
  PendingSource pending = take_in(
      engine, *file_, {.source = source.renamed(name), .name = name, .is_input = true}, whole);
  ScanQueue scans(engine, *file_, options.read, options.jobs);
  if (const Version& version = pending.versions.front(); !pending.scans.empty()) {
    scans.add(source.content_hash(), version, pending.scans, [&, version](const Source& stored) {
      outcome = take_in_transcribed(engine, *file_, stored, version, outcome, whole);
    });
  }
  writer.add(change_for(std::move(pending), take));
  writer.flush();
  if (outcome.status == Outcome::Status::failed) throw Error(*outcome.problem);
  members.finish([](const Outcome& /*retired*/) {});
  scans.run();
  return outcome;
}

}  // namespace verbatim
