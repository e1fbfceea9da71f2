#include "ingest/unpacker.hpp"

#include <fmt/format.h>

#include <new>

#include "archive/http.hpp"
#include "archive/mailbox.hpp"
#include "archive/packed_files.hpp"
#include "archive/signatures.hpp"
#include "document/detection.hpp"
#include "document/reading.hpp"
#include "source/cursor.hpp"
#include "store/names.hpp"

namespace verbatim {
namespace {

class Attachments : public Members {
 public:
  Attachments(Document document, ItemList items)
      : document_(std::move(document)), items_(std::move(items)) {}

  std::optional<Member> next(SharedBudget& budget) override {
    if (next_ == items_.items.size()) return std::nullopt;
    const ItemList::Item& item = items_.items[next_++];
    budget.pay_for_member();
    std::string bytes = document_.part(items_.string(item, "part"));
    budget.pay(bytes.size());
    const std::string name(items_.string(item, "name"));
    return Member{name.empty() ? "unnamed" : name, Source::from_bytes(std::move(bytes))};
  }

 private:
  Document document_;
  ItemList items_;
  std::size_t next_ = 0;
};

// The document is held while its attachments are taken out, so it is paid for.
std::unique_ptr<Members> attachments_of(Document document, SharedBudget& budget) {
  ItemList items = reading_of(document).items({"attachment"});
  if (items.items.empty()) return nullptr;
  const Budget& own = reading_of(document).budget();
  if (!own.cost().was_cut_short) budget.pay(own.cost().bytes);
  return std::make_unique<Attachments>(std::move(document), std::move(items));
}

// Without empty steps and dots, so that a name can be typed, and always lies below its outer file.
std::string plain_path(std::string_view path) {
  std::string plain;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (step.empty() || step == ".") continue;
    plain.append(plain.empty() ? "" : "/").append(step == ".." ? "%2E%2E" : step);
  }
  return plain.empty() ? "unnamed" : plain;
}

// The WACZ specification has this file at the top of every package. A ZIP file lists its names at
// its end.
bool lists_wacz_manifest(const Source& source) {
  constexpr std::uint64_t longest_list = std::uint64_t{256} << 10U;
  if (container_of(source.bytes()) != Container::zip) return false;
  std::string end(std::min(source.size(), longest_list), '\0');
  Cursor cursor{source, source.size() - end.size()};
  end.resize(cursor.read(end.data(), end.size()));
  return end.find("datapackage.json") != std::string::npos;
}

// A body is decoded from the budget of its record, and read from what that leaves.
Candidate candidate_of(const WarcRecord& record, const std::string& name, Provenance provenance,
                       const Limits& limits, std::uint64_t allowance) {
  Budget budget(record.block->size(), limits, allowance);
  const Payload payload = payload_of(record, limits, budget);
  provenance.http_status = payload.http_status;
  return {payload.source.renamed(name),
          name,
          payload.media_type,
          std::move(provenance),
          payload.decline,
          payload.warnings,
          budget.left(),
          budget.cost()};
}

// Two members of one name would be versions of one file, and the first would never be found.
std::string unused_path(const std::string& path,
                        std::unordered_map<std::string, std::uint64_t>& uses) {
  const std::size_t dot = path.rfind('.');
  const std::size_t end = dot != path.npos && dot > path.rfind('/') + 1 ? dot : path.size();
  std::string unused = path;
  while (uses.contains(unused)) {
    unused = fmt::format("{} ({}){}", path.substr(0, end), ++uses[path], path.substr(end));
  }
  uses[unused] = 1;
  return unused;
}

}  // namespace

bool is_wacz(const std::string& name) { return ascii_lower_case(name).ends_with(".wacz"); }

void Unpacker::open_web_archive(std::unique_ptr<WarcReader> reader, SourceNames names,
                                std::uint64_t size) {
  if (names.stored.empty()) names.stored = names.given;
  input_name_ = names.stored;
  budget_ = std::make_shared<SharedBudget>(size, options_.read.limits);
  has_met_limit_ = false;
  enter_web_archive(std::move(reader), std::move(names));
}

void Unpacker::enter_web_archive(std::unique_ptr<WarcReader> reader, SourceNames names) {
  is_nested_ = !open_.empty() && !is_part_of_wacz(names);
  web_archive_ = std::move(reader);
  web_archive_names_ = std::move(names);
  web_archive_->set_meter([this](std::uint64_t bytes) {
    if (open_.empty()) budget_->grow_to(web_archive_->bytes_read());
    budget_->pay(bytes);
  });
}

void Unpacker::open(const Source& source, SourceNames names) {
  if (names.stored.empty()) names = {nameless_outer, nameless_outer};
  input_name_ = names.stored;
  budget_ = std::make_shared<SharedBudget>(source.size(), options_.read.limits);
  has_met_limit_ = false;
  if (auto members = members_of(source, names)) {
    has_wacz_manifest_ = lists_wacz_manifest(source);
    open_.push_back({std::move(names), std::move(members)});
  } else {
    budget_.reset();
  }
}

// It is in a table, and in the indexes of that.
void Unpacker::pay_for_name(const std::string& name) const {
  constexpr std::uint64_t copies = 3;
  budget_->pay(copies * price::stored_byte * name.size());
}

// A WACZ file that is an input is itself a web archive, whatever it is called.
bool Unpacker::is_part_of_wacz(const SourceNames& member) const {
  if (open_.size() > 1) return false;
  if (is_wacz(open_.front().names.given)) return true;
  return has_wacz_manifest_ && member.stored.starts_with(input_name_ + "!/archive/");
}

Unpacker::Found Unpacker::failure(const SourceNames& names, const Error& error) const {
  hooks_.unread(names.stored);
  return {names.given, [error](std::uint64_t /*allowance*/) -> Candidate { throw Error(error); }};
}

// A page that is stored under its URL has that for its path.
bool Unpacker::is_left_out(const std::string& name) const {
  const std::string start = input_name_ + std::string(inside_mark);
  if (!hooks_.leaves_out(
          std::string_view(name).substr(name.starts_with(start) ? start.size() : 0))) {
    return false;
  }
  hooks_.unread(name);
  return true;
}

// A record cannot pass for a local file, or for an id.
std::string Unpacker::name_of_record(const std::string& uri) const {
  const std::string inside = web_archive_names_.stored + std::string(inside_mark);
  if (uri.starts_with('/') || uri.starts_with(id_prefix)) return inside + plain_path(uri);
  return is_nested_ ? inside + uri : uri;
}

// A package that an adapter reads is not taken apart.
std::unique_ptr<Members> Unpacker::members_of(const Source& source,
                                              const SourceNames& names) const {
  if (!options_.unpack && is_package(source.bytes(), names.given)) return nullptr;
  try {
    // One thread does this for every input, so most are told apart before they are detected.
    if (!may_hold_files(source) && !starts_as_mailbox(source.bytes()) &&
        !may_have_attachments(source, registry_of(engine_))) {
      return nullptr;
    }
    // Of a compressed file, only the start is needed to tell its format.
    const Limits& limits = options_.read.limits;
    Document document = engine_.open(source, {.limits = limits, .allowance = 0});
    if (reading_of(document).offers("attachment") && source.is_whole()) {
      return attachments_of(engine_.open(source, {.limits = limits, .allowance = budget_->left()}),
                            *budget_);
    }
    if (starts_as_mailbox(source.bytes()))
      return messages_of(InputBuffer::of(source, hooks_.progress));
    return document.detection().is_opaque() ? packed_files_of(source, hooks_.progress) : nullptr;
  } catch (const Error& error) {
    // Storing the source itself meets the same, and reports it.
    if (error.kind() != ErrorKind::decline && error.kind() != ErrorKind::plugin) throw;
    hooks_.unread(names.stored);
    return nullptr;
  }
}

std::optional<Unpacker::Found> Unpacker::next() {
  while (web_archive_ || !open_.empty()) {
    const SourceNames names = web_archive_ ? web_archive_names_ : open_.back().names;
    const std::size_t depth = open_.empty() ? 0 : open_.back().depth + 1;
    std::optional<Found> found;
    try {
      if (web_archive_) {
        found = next_record();
      } else {
        found = next_member();
      }
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      found = give_up(names, error);
    } catch (const std::bad_alloc&) {
      found = give_up(names, out_of_memory());
    }
    if (!found) continue;
    found->depth = depth;
    return found;
  }
  return std::nullopt;
}

// On the innermost container; or past a limit, on the whole input.
Unpacker::Found Unpacker::give_up(const SourceNames& names, const Error& error) {
  if (error.code() == "limit-exceeded") {
    has_met_limit_ = true;
    open_.clear();
    hooks_.unread(input_name_);
  } else if (!web_archive_) {
    open_.pop_back();
  }
  web_archive_.reset();
  return failure(names, error);
}

std::optional<Unpacker::Found> Unpacker::next_record() {
  std::optional<WarcRecord> record = web_archive_->next();
  const auto& [given, archive] = web_archive_names_;
  if (!record) {
    web_archive_.reset();
    return std::nullopt;
  }
  if (open_.empty()) budget_->grow_to(web_archive_->bytes_read());
  budget_->pay(price::member);
  if (options_.count_record) options_.count_record(record->type);
  if (record->damage) return failure(web_archive_names_, *record->damage);
  if (!record->is_capture()) return std::nullopt;

  const std::string name = name_of_record(record->url);
  if (is_left_out(name)) return std::nullopt;
  for (const std::string& kept : {name, archive, record->id, record->date, record->truncated,
                                  record->payload_digest, record->content_type}) {
    pay_for_name(kept);
  }
  Provenance provenance{archive, record->id,        record->date,
                        0,       record->truncated, record->payload_digest};
  if (record->type == "revisit") {
    provenance.http_status = status_of_revisit(*record);
    const std::string original =
        record->original_url.empty() ? "" : name_of_record(record->original_url);
    return Found{
        given,
        {},
        Revisit{name, provenance, record->original_id, original, record->original_date, now()},
        name,
        record->id};
  }
  return Found{given,
               [record = *std::move(record), name, provenance,
                limits = options_.read.limits](std::uint64_t allowance) {
                 return candidate_of(record, name, provenance, limits, allowance);
               },
               {},
               name,
               provenance.record_id};
}

std::optional<Unpacker::Found> Unpacker::next_member() {
  std::optional<Member> member = open_.back().members->next(*budget_);
  if (member) return take(*std::move(member));
  open_.pop_back();
  return std::nullopt;
}

std::optional<Unpacker::Found> Unpacker::take(Member member) {
  constexpr std::uint64_t deepest = 16;  // A file can hold itself.
  Container& outer = open_.back();
  SourceNames names = outer.names;
  if (!member.path.empty()) {
    const std::string inner =
        std::string(inside_mark) + unused_path(plain_path(member.path), outer.uses);
    names = {names.given + inner, names.stored + inner};
    pay_for_name(names.stored);
    if (is_left_out(names.stored)) return std::nullopt;
  }
  if (const Error* error = std::get_if<Error>(&member.content)) return failure(names, *error);
  const Source source = std::get<Source>(member.content).renamed(names.given);
  if (member.path.empty()) {
    open_.push_back({names, messages_of(InputBuffer::of(source, hooks_.progress)), outer.depth});
    return std::nullopt;
  }
  if (open_.size() > deepest) {
    throw over_fixed_limit(
        "archive-depth",
        fmt::format("its files lie more than {} archives deep, which no option allows", deepest));
  }
  if (const std::uint64_t most = options_.read.limits.depth; open_.size() > most) {
    throw over_limit("depth", fmt::format("its files lie more than {} archives deep", most));
  }

  auto reader = options_.unpack
                    ? std::make_unique<WarcReader>(InputBuffer::of(source, hooks_.progress))
                    : nullptr;
  if (reader && reader->is_archive(names.given)) {
    enter_web_archive(std::move(reader), std::move(names));
    return std::nullopt;
  }
  // All else in a WACZ file only indexes its web archives.
  if (is_wacz(outer.names.given)) return std::nullopt;
  if (auto members = members_of(source, names)) {
    open_.push_back({names, std::move(members), outer.depth + 1});
  }
  return Found{names.given,
               [source, name = names.stored](std::uint64_t allowance) {
                 return Candidate{.source = source, .name = name, .allowance = allowance};
               },
               {},
               names.stored};
}

}  // namespace verbatim
