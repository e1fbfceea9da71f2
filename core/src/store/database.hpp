// A connection to SQLite, with owned statements and transactions. Failures become Errors.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include <verbatim/error.hpp>

struct sqlite3;
struct sqlite3_stmt;

namespace verbatim {

// The store itself failed, as opposed to one source on its way in or out.
class StoreFault : public Error {
 public:
  using Error::Error;

  // Whether tables are damaged, or not as expected. Those that are derived can then be made again.
  [[nodiscard]] bool is_of_tables() const {
    return code() == "damaged" || code() == "unexpected-tables";
  }
};

StoreFault interruption();
StoreFault read_only_store(const std::string& path);

// Bytes to bind as a BLOB. Any other string is bound as TEXT.
struct Blob {
  std::string_view bytes;
};

// An object to bind for a function that asks for this type by name.
struct Pointer {
  void* object;
  const char* type;
};

class Database;

// The result of a query. Ends the query when it goes.
class Rows {
 public:
  Rows(Database& database, sqlite3_stmt* statement) : database_(database), statement_(statement) {}

  // Moves to the next row, if there is one.
  bool next();
  [[nodiscard]] std::int64_t integer(int column) const;

  // Valid until next().
  [[nodiscard]] std::string_view bytes(int column) const;
  [[nodiscard]] std::string string(int column) const { return std::string(bytes(column)); }

 private:
  friend class Database;
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int position, std::int64_t number);
  void bind(int position, std::string_view text);
  void bind(int position, Blob blob);
  void bind(int position, Pointer pointer);

  Database& database_;
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// Use it from one thread at a time.
class Database {
 public:
  enum class Mode {
    shared,   // The usual way: with locks, and for writing if the file allows it.
    reading,  // The same, but never for writing.
    frozen,   // For reading, with no lock and no journal file.
    memory,
  };

  // Opening reads and writes nothing. `interrupted` is asked while waiting for another writer.
  Database(std::string path, Mode mode, std::function<bool()> interrupted = {});
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  // Runs one statement. It is prepared once, so two results of the same SQL must not overlap.
  template <class... Arguments>
  [[nodiscard]] Rows query(const std::string& sql, const Arguments&... arguments) {
    Rows rows(*this, prepared(sql));
    [[maybe_unused]] int position = 0;
    (rows.bind(++position, arguments), ...);
    return rows;
  }
  template <class... Arguments>
  void run(const std::string& sql, const Arguments&... arguments) {
    for (Rows rows = query(sql, arguments...); rows.next();) {
    }
  }
  // The first column of the first row, or 0 if there is none.
  template <class... Arguments>
  [[nodiscard]] std::int64_t integer(const std::string& sql, const Arguments&... arguments) {
    Rows rows = query(sql, arguments...);
    return rows.next() ? rows.integer(0) : 0;
  }
  // Runs any number of statements.
  void script(const std::string& sql);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::int64_t last_row() const;
  [[nodiscard]] bool is_read_only() const;
  // The first bytes of the file, read past all of SQLite's locking and recovery.
  [[nodiscard]] std::string head(std::size_t size);
  // The whole database, as the bytes of a file.
  [[nodiscard]] std::string image();

  void check_interruption() const;

  // Call it in the transaction that has copied these tables into temporary ones. The connection is
  // then read-only: a change to the file or to a copy, which no one would ever see, throws
  // `refusal`.
  void rely_on_copies(std::vector<std::string> tables, StoreFault refusal);
  [[nodiscard]] bool reads_copies() const { return copies_.has_value(); }
  // Whether another connection has changed the file since.
  [[nodiscard]] bool has_stale_copies();

  // Gives SQL the function `in_scope(name, archive)`.
  using ScopeTest = std::function<bool(std::string_view name, std::string_view archive)>;
  void define_scope(ScopeTest test);
  [[nodiscard]] bool has_scope() const { return scope_ != nullptr; }

  // Copies the journal into the file as far as readers allow, unless another writer is at work.
  void checkpoint();
  // Copies all of it and empties it. False if others have kept that from happening for some
  // seconds.
  [[nodiscard]] bool empty_journal();

 private:
  friend class Rows;
  friend class Transaction;
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  struct Copies {
    std::vector<std::string> tables;
    StoreFault refusal;
    std::int64_t data_version;
  };

  static int authorize(void* self, int action, const char* table, const char* column,
                       const char* schema, const char* trigger);
  static int wait_for_lock(void* self, int attempts);
  static int note_journal(void* self, sqlite3* connection, const char* schema, int frames);
  sqlite3_stmt* prepared(const std::string& sql);
  void check(int status) const;

  std::string path_;
  std::function<bool()> interrupted_;
  ScopeTest scope_;
  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
  int journal_frames_ = 0;
  std::optional<Copies> copies_;
  std::unique_ptr<sqlite3, Close> lock_holder_;  // A second connection, for checkpoints.
};

// Rolls back unless it is committed. A reader sees one state of the store for as long as it lives.
class Transaction {
 public:
  enum class Kind { read, write };

  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  // When this returns, the changes are on the disk.
  void commit();

 private:
  Database& database_;
};

}  // namespace verbatim
