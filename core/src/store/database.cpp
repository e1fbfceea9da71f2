#include "store/database.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>
#include <utility>
#include <verbatim/percent_encoding.hpp>

#include "store/sqlite.hpp"
#include "system/zstd.hpp"

namespace verbatim {
namespace {

// Long enough for another process to write a source of many gigabytes.
constexpr auto lock_patience = std::chrono::minutes(30);
constexpr auto reader_patience = std::chrono::seconds(3);
constexpr auto lock_retry = std::chrono::milliseconds(2);

// Always a URI, so that no file name is taken for one, or for ":memory:".
std::string uri_of(const std::string& path, Database::Mode mode) {
  if (mode == Database::Mode::memory) return "file::memory:";
  std::string uri = path.starts_with('/') ? "file://" : "file:./";
  uri += percent_encoded(path, "/");
  return mode == Database::Mode::frozen ? uri + "?immutable=1" : uri;
}

// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

StoreFault interruption() { return {ErrorKind::io, "interrupted", "interrupted"}; }

StoreFault read_only_store(const std::string& path) {
  return {ErrorKind::io, "read-only",
          fmt::format("the store {} cannot be written: it or its folder is read-only", path)};
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
  SQLITE(sqlite3_reset)(statement);
  SQLITE(sqlite3_clear_bindings)(statement);
}

bool Rows::next() {
  const int status = SQLITE(sqlite3_step)(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_.check(status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return SQLITE(sqlite3_column_int64)(statement_.get(), column);
}

std::string_view Rows::bytes(int column) const {
  const auto* data =
      static_cast<const char*>(SQLITE(sqlite3_column_blob)(statement_.get(), column));
  if (data == nullptr) {
    // SQLite gives null for an empty value too.
    if (SQLITE(sqlite3_errcode)(SQLITE(sqlite3_db_handle)(statement_.get())) == SQLITE_NOMEM) {
      database_.check(SQLITE_NOMEM);
    }
    return {};
  }
  return {data, static_cast<std::size_t>(SQLITE(sqlite3_column_bytes)(statement_.get(), column))};
}

void Rows::bind(int position, std::int64_t number) {
  database_.check(SQLITE(sqlite3_bind_int64)(statement_.get(), position, number));
}

void Rows::bind(int position, std::string_view text) {
  database_.check(SQLITE(sqlite3_bind_text64)(statement_.get(), position, data_of(text),
                                              text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int position, Blob blob) {
  database_.check(SQLITE(sqlite3_bind_blob64)(statement_.get(), position, data_of(blob.bytes),
                                              blob.bytes.size(), SQLITE_TRANSIENT));
}

void Rows::bind(int position, Pointer pointer) {
  database_.check(SQLITE(sqlite3_bind_pointer)(statement_.get(), position, pointer.object,
                                               pointer.type, nullptr));
}

void Database::Close::operator()(sqlite3* connection) const {
  SQLITE(sqlite3_close_v2)(connection);
}
void Database::Close::operator()(sqlite3_stmt* statement) const {
  SQLITE(sqlite3_finalize)(statement);
}

Database::Database(std::string path, Mode mode, std::function<bool()> interrupted)
    : path_(std::move(path)), interrupted_(std::move(interrupted)) {
  // Loads it now. Later, a failure to do so would be put down to the source that is being read.
  ZSTD(ZSTD_versionNumber)();
  const int access =
      mode == Mode::frozen || mode == Mode::reading ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  sqlite3* connection = nullptr;
  const int status =
      SQLITE(sqlite3_open_v2)(uri_of(path_, mode).c_str(), &connection,
                              access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(status);
  SQLITE(sqlite3_busy_handler)(connection, wait_for_lock, this);
  // In place of SQLite's own checkpoints.
  SQLITE(sqlite3_wal_hook)(connection, note_journal, this);
  // A store may come from a stranger, and one of ours has neither views nor triggers.
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
    check(SQLITE(sqlite3_db_config)(connection, feature, 0, nullptr));
  }
}

void Database::script(const std::string& sql) {
  check(SQLITE(sqlite3_exec)(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_row() const {
  return SQLITE(sqlite3_last_insert_rowid)(connection_.get());
}

bool Database::is_read_only() const {
  return reads_copies() || SQLITE(sqlite3_db_readonly)(connection_.get(), "main") == 1;
}

std::string Database::head(std::size_t size) {
  sqlite3_file* file = nullptr;
  check(SQLITE(sqlite3_file_control)(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
  std::string bytes(size, '\0');
  const int status = file->pMethods->xRead(file, bytes.data(), static_cast<int>(size), 0);
  if (status != SQLITE_IOERR_SHORT_READ) check(status);
  return bytes;
}

std::string Database::image() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(
      SQLITE(sqlite3_serialize)(connection_.get(), "main", &size, 0), SQLITE(sqlite3_free));
  if (!bytes) check(SQLITE_NOMEM);
  return {static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

void Database::check_interruption() const {
  if (interrupted_ && interrupted_()) throw interruption();
}

void Database::rely_on_copies(std::vector<std::string> tables, StoreFault refusal) {
  copies_ = Copies{std::move(tables), std::move(refusal), integer("PRAGMA data_version")};
  check(SQLITE(sqlite3_set_authorizer)(connection_.get(), authorize, this));
}

bool Database::has_stale_copies() {
  return copies_ && copies_->data_version != integer("PRAGMA data_version");
}

void Database::define_scope(ScopeTest test) {
  scope_ = std::move(test);
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const auto text = [&](int index) {
      const auto* bytes = static_cast<const char*>(SQLITE(sqlite3_value_blob)(values[index]));
      return std::string_view(bytes, SQLITE(sqlite3_value_bytes)(values[index]));
    };
    try {
      const auto& is_in_scope = *static_cast<const ScopeTest*>(SQLITE(sqlite3_user_data)(context));
      SQLITE(sqlite3_result_int)(context, is_in_scope(text(0), text(1)) ? 1 : 0);
    } catch (const std::bad_alloc&) {
      SQLITE(sqlite3_result_error_nomem)(context);
    }
  };
  check(SQLITE(sqlite3_create_function)(connection_.get(), "in_scope", 2, SQLITE_UTF8, &scope_,
                                        call, nullptr, nullptr));
}

int Database::authorize(void* self, int action, const char* table, const char* /*column*/,
                        const char* schema, const char* /*trigger*/) {
  const bool is_change = action == SQLITE_INSERT || action == SQLITE_UPDATE ||
                         action == SQLITE_DELETE || action == SQLITE_DROP_TABLE;
  // SQLite asks for leave to change its own schema table whenever it opens a virtual one.
  if (!is_change || std::string_view(table).starts_with("sqlite_")) return SQLITE_OK;
  const bool is_copy =
      std::ranges::count(static_cast<Database*>(self)->copies_->tables, table) != 0;
  return is_copy || std::string_view(schema) == "main" ? SQLITE_DENY : SQLITE_OK;
}

// Up to SQLite 3.51.2, a checkpoint that starts just as another connection restarts the journal can
// lose pages (its "WAL-reset bug"). Only a writer restarts it, so we hold the writer's lock
// meanwhile.
void Database::checkpoint() {
  if (is_read_only()) return;
  if (!lock_holder_) {
    sqlite3* connection = nullptr;
    const int status = SQLITE(sqlite3_open_v2)(
        uri_of(path_, Mode::shared).c_str(), &connection,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    lock_holder_.reset(connection);
    check(status);
  }
  int status =
      SQLITE(sqlite3_exec)(lock_holder_.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr);
  if (status == SQLITE_OK) {
    status = SQLITE(sqlite3_wal_checkpoint_v2)(connection_.get(), "main", SQLITE_CHECKPOINT_PASSIVE,
                                               nullptr, nullptr);
    SQLITE(sqlite3_exec)(lock_holder_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
  if ((status & 0xFF) != SQLITE_BUSY) check(status);
}

// This kind takes the writer's lock itself. If it cannot, it would go on without; so it is stopped.
bool Database::empty_journal() {
  const auto wait_briefly = [](void* connection, int attempts) {
    std::this_thread::sleep_for(lock_retry);
    if (attempts < reader_patience / lock_retry) return 1;
    SQLITE(sqlite3_interrupt)(static_cast<sqlite3*>(connection));
    return 0;
  };
  sqlite3* connection = connection_.get();
  SQLITE(sqlite3_busy_handler)(connection, wait_briefly, connection);
  int status = SQLITE_BUSY;
  // Another checkpoint makes it fail at once.
  for (const auto end = std::chrono::steady_clock::now() + reader_patience;
       status == SQLITE_BUSY && std::chrono::steady_clock::now() < end;) {
    status = SQLITE(sqlite3_wal_checkpoint_v2)(connection, "main", SQLITE_CHECKPOINT_TRUNCATE,
                                               nullptr, nullptr);
    if (status == SQLITE_BUSY) std::this_thread::sleep_for(lock_retry);
  }
  SQLITE(sqlite3_busy_handler)(connection, wait_for_lock, this);
  if (status != SQLITE_BUSY && status != SQLITE_INTERRUPT) check(status);
  return status == SQLITE_OK;
}

int Database::note_journal(void* self, sqlite3* /*connection*/, const char* /*schema*/,
                           int frames) {
  static_cast<Database*>(self)->journal_frames_ = frames;
  return SQLITE_OK;
}

int Database::wait_for_lock(void* self, int attempts) {
  const auto& interrupted = static_cast<Database*>(self)->interrupted_;
  if (attempts > lock_patience / lock_retry || (interrupted && interrupted())) return 0;
  std::this_thread::sleep_for(lock_retry);
  return 1;
}

sqlite3_stmt* Database::prepared(const std::string& sql) {
  auto& slot = statements_[sql];
  if (!slot) {
    sqlite3_stmt* statement = nullptr;
    check(SQLITE(sqlite3_prepare_v3)(connection_.get(), sql.c_str(), -1, SQLITE_PREPARE_PERSISTENT,
                                     &statement, nullptr));
    slot.reset(statement);
  }
  return slot.get();
}

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  if (status == SQLITE_AUTH && copies_) throw StoreFault(copies_->refusal);
  const auto fault = [&](ErrorKind kind, const char* code, std::string_view cause) {
    return StoreFault(kind, code, fmt::format("the store {} {}", path_, cause));
  };
  sqlite3* connection = connection_.get();
  std::string cause = SQLITE(sqlite3_errcode)(connection) == status
                          ? SQLITE(sqlite3_errmsg)(connection)
                          : SQLITE(sqlite3_errstr)(status);
  switch (status & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw fault(ErrorKind::integrity, "damaged",
                  "is damaged (" + cause + "); `merge` it into a new store to keep what is intact");
    case SQLITE_ERROR:
      throw fault(ErrorKind::io, "unexpected-tables", "cannot be used: " + cause);
    case SQLITE_NOMEM:
      throw fault(ErrorKind::io, "out-of-memory", "cannot be used: there is not enough memory");
    case SQLITE_FULL:
      throw fault(ErrorKind::io, "disk-full", "cannot be written: the disk is full");
    case SQLITE_READONLY:
      throw read_only_store(path_);
    case SQLITE_BUSY:
      check_interruption();
      throw fault(ErrorKind::io, "locked", "is kept locked by another process");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      if (const int number = SQLITE(sqlite3_system_errno)(connection); number != 0) {
        cause += fmt::format(" ({})", std::generic_category().message(number));
      }
      [[fallthrough]];
    default:
      throw fault(ErrorKind::io, "io", "cannot be used: " + cause);
  }
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  // A writer takes its lock at once: one that began as a reader could not wait for it.
  database_.run(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (SQLITE(sqlite3_get_autocommit)(connection) == 0) {
    SQLITE(sqlite3_exec)(connection, "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

void Transaction::commit() {
  constexpr int long_journal = 1000;  // In pages, as SQLite itself has it.
  database_.run("COMMIT");
  const bool is_long = database_.journal_frames_ >= long_journal;
  database_.journal_frames_ = 0;
  try {
    if (is_long) database_.checkpoint();
  } catch (const StoreFault&) {  // The changes are safe in the journal.
  }
}

}  // namespace verbatim
