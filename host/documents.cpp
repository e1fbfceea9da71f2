#include "documents.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>
#include <verbatim/percent_encoding.hpp>
#include <verbatim/store.hpp>

#include "options.hpp"
#include "progress.hpp"
#include "terminal.hpp"
#include "unread.hpp"

namespace verbatim::cli {
namespace {

constexpr std::size_t most_held = std::size_t{1} << 20U;

// A document may outlive its opener.
Progress& ocr_progress() {
  static Progress progress(Progress::OfPages{});
  return progress;
}

class Opener {
 public:
  Opener(const Arguments& arguments, const std::vector<std::string>& sources)
      : engine_(engine(arguments)),
        options_(read_options(arguments)),
        name_(given_name(arguments, sources)),
        store_path_(store_path(arguments)),
        sources_(sources) {
    options_.ocr.progress = ocr_progress().of_ocr();
  }

  [[nodiscard]] const std::string& name_of(const Input& input) const {
    return name_ && input.kind != Input::Kind::stored ? *name_ : input.name;
  }

  Document open(const Input& input) {
    if (input.kind == Input::Kind::stored) return store().open(engine_, input.name, options_);
    ReadOptions options = options_;
    if (input.in_folder && !options.base_url.empty()) options.base_url = url_in_folder(input.name);
    return engine_.open(input.read(options.limits).renamed(name_of(input)), options);
  }

  // The inputs of --stored, the first of them last. Like those of a folder, they were not named.
  std::vector<Input> stored_inputs(const Selection& chosen) {
    std::vector<Input> inputs;
    store().list({.current = true, .selection = chosen}, [&](const Record& version) {
      inputs.push_back({Input::Kind::stored, version["source"].string(), true});
    });
    std::ranges::reverse(inputs);
    return inputs;
  }

 private:
  [[nodiscard]] std::string url_in_folder(std::string_view path) const {
    std::size_t folder = 0;
    for (const std::string& source : sources_) {
      const bool is_inside = path.size() > source.size() && path.starts_with(source) &&
                             (source.ends_with('/') || path[source.size()] == '/');
      if (is_inside) folder = std::max(folder, source.size());
    }
    std::string url = options_.base_url;
    if (!url.ends_with('/')) url += '/';
    return url + percent_encoded(path.substr(path.find_first_not_of('/', folder)), "/-._~");
  }

  Store store() {
    const std::lock_guard lock(mutex_);
    if (!store_) store_.emplace(store_path_);
    return *store_;
  }

  const Engine& engine_;
  ReadOptions options_;
  std::optional<std::string> name_;
  std::string store_path_;
  std::vector<std::string> sources_;
  std::mutex mutex_;
  std::optional<Store> store_;
};

// Whether an error would be the same for every source.
bool ends_the_batch(const Error& error) {
  return error.code() == "bad-argument" || error.code() == "output";
}

}  // namespace

void Answer::print(std::string_view bytes) {
  if (held_.size() + bytes.size() <= most_held) {
    held_ += bytes;
    return;
  }
  print_held();
  cli::print(bytes);
}

void Answer::print_record(const Record& record) {
  append_json_line(record, held_);
  if (held_.size() > most_held) print_held();
}

void Answer::print_held() {
  (*wait_for_turn_)();
  cli::print(held_);
  held_.clear();
}

class Documents {
 public:
  Documents(const Arguments& arguments, const std::vector<std::string>& sources, Output output,
            const Answerer& answerer, const TakeProblem& failed)
      : opener_(arguments, sources),
        walk_(sources, walk_options(arguments)),
        output_(output),
        answerer_(answerer),
        failed_(failed) {
    if (arguments.has("stored")) {
      stored_ = opener_.stored_inputs(selection(arguments));
    } else if (arguments.has("format")) {
      throw usage_error(
          "--format chooses among stored sources, with --stored; --as reads a file in a format");
    }
  }

  int run(unsigned jobs) {
    run_in_order(jobs, [this]() -> Task {
      std::optional<Input> input = next_input();
      if (!input) return nullptr;
      return
          [this, input = std::move(*input)](const WaitForTurn& wait) { return work(input, wait); };
    });
    flush_output();
    warn_of_links(walk_);
    if (!opaque_.empty()) complain("opaque, and so not read: " + list_counts(opaque_));
    if (pictures_ > 0) complain("no words were read in " + counted(pictures_, "picture"));
    if (!walk_.left_out().empty()) complain("left out: " + list_counts(walk_.left_out()));
    return exit_code_;
  }

 private:
  struct Result {
    std::string name;
    bool in_folder;
    Answer answer;
    std::vector<Warning> warnings = {};
    std::optional<Error> failure = {};
  };

  std::optional<Input> next_input() {
    if (stored_.empty()) return walk_.next();
    Input next = std::move(stored_.back());
    stored_.pop_back();
    return next;
  }

  Finish work(const Input& input, const WaitForTurn& wait_for_turn) {
    Result result{opener_.name_of(input), input.in_folder, Answer(wait_for_turn)};
    try {
      Document document = opener_.open(input);
      answerer_(document, result.answer);
      result.warnings = document.warnings();
    } catch (const Error& error) {
      if (ends_the_batch(error)) throw;
      result.failure = error;
    } catch (const std::bad_alloc&) {
      result.failure.emplace(ErrorKind::io, "out-of-memory", "there is not enough memory for it");
    }
    return [this, result = std::move(result)] { finish(result); };
  }

  void finish(const Result& result) {
    const std::optional<Error>& error = result.failure ? result.failure : result.answer.noted_;
    const bool is_passed_over = error && result.in_folder && is_no_document(*error);
    const auto hidden = ocr_progress().hide();
    if (result.failure && failed_) failed_(result.name, *result.failure);
    print(result.answer.held_);
    if (result.failure && output_ == Output::json && !is_passed_over) {
      print_record(error->record_for(result.name));
    }
    if (shows_each_ || error || !result.warnings.empty()) flush_output();

    warn(result.name, result.warnings);
    for (const std::string& message : result.answer.not_found_) {
      complain(result.name, message);
      exit_code_ = std::max(exit_code_, 1);
    }
    if (is_passed_over) {
      ++(error->code() == "opaque" ? opaque_[error->details()["reason"].string()] : pictures_);
    } else if (error) {
      const bool is_decline = error->kind() == ErrorKind::decline;
      complain(result.name, is_decline
                                ? fmt::format("declined ({}): {}", error->code(), error->what())
                                : error->what());
      exit_code_ = std::max(exit_code_, static_cast<int>(error->kind()));
    }
  }

  Opener opener_;
  Walk walk_;
  std::vector<Input> stored_;
  Output output_;
  const Answerer& answerer_;
  const TakeProblem& failed_;
  bool shows_each_ = is_terminal(STDOUT_FILENO);
  std::map<std::string, std::uint64_t> opaque_;  // Files in folders, by reason.
  std::uint64_t pictures_ = 0;
  int exit_code_ = 0;
};

int for_each_document(const Arguments& arguments, const std::vector<std::string>& sources,
                      Output output, const Answerer& answer, const TakeProblem& failed) {
  const unsigned threads = jobs(arguments);
  return Documents(arguments, sources, output, answer, failed)
      .run(is_single(sources) ? 1 : threads);
}

Output output_of(const Arguments& arguments) {
  return arguments.has("json") ? Output::json : Output::plain;
}

Document open_document(const Arguments& arguments, const std::string& source) {
  Opener opener(arguments, {source});
  const auto input = Walk({source}).next();
  if (!input || input->in_folder) throw usage_error(source + " is a folder: name one source");
  try {
    return opener.open(*input);
  } catch (const Error& error) {
    throw Error(error.kind(), error.code(), source + ": " + error.what(), error.details());
  }
}

void warn_of_links(const Walk& walk) {
  for (const auto& [path, warning] : walk.warnings()) complain(path, "warning: " + warning.message);
}

std::string list_counts(const std::map<std::string, std::uint64_t>& counts) {
  std::string list;
  for (const auto& [name, count] : counts) {
    list += fmt::format("{}{} {}", list.empty() ? "" : ", ", count, name);
  }
  return list;
}

}  // namespace verbatim::cli
