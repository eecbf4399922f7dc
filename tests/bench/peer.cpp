// The peer that `make bench` measures snl against: simdjson On-Demand and a textbook queue search,
// as SQLite functions. Every buffer is reused, and each function reads only its one fixed shape.
#include <simdjson.h>
#include <sqlite3ext.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

SQLITE_EXTENSION_INIT1

namespace {

using simdjson::ondemand::document;

struct Workspace {
    simdjson::ondemand::parser parser;
    std::vector<char> padded;
    std::vector<int32_t> destination; // by square: where a token that lands there stops
    std::vector<int32_t> queue;
    std::vector<uint8_t> seen;

    document parse(sqlite3_value *value) {
        const unsigned char *text = sqlite3_value_text(value);
        const auto size = static_cast<size_t>(sqlite3_value_bytes(value));
        if (padded.size() < size + simdjson::SIMDJSON_PADDING) {
            padded.resize(2 * size + simdjson::SIMDJSON_PADDING);
        }
        std::memcpy(padded.data(), text, size);
        return parser.iterate(padded.data(), size, padded.size());
    }

    void make_room(int32_t squares) {
        const auto size = static_cast<size_t>(squares) + 8;
        if (destination.size() < size) {
            destination.resize(size);
            queue.resize(size);
            seen.resize(size);
        }
    }
};

void require(bool condition) {
    if (!condition) {
        throw simdjson::simdjson_error(simdjson::NUMBER_OUT_OF_RANGE);
    }
}

// Which form of the inner loop is faster depends on the board, so the benchmark tries both.
template <bool branchless> int32_t search(Workspace &work, int32_t last) {
    const int32_t *destination = work.destination.data();
    int32_t *queue = work.queue.data();
    uint8_t *seen = work.seen.data();
    std::memset(seen, 0, static_cast<size_t>(last) + 1);
    int32_t head = 0;
    int32_t tail = 0;
    queue[tail++] = 1;
    seen[1] = 1;
    for (int32_t moves = 0; head < tail; moves++) {
        if (seen[last]) {
            return moves;
        }
        for (const int32_t level_end = tail; head < level_end; head++) {
            const int32_t from = queue[head];
            const int32_t farthest = std::min(from + 6, last);
            for (int32_t landed = from + 1; landed <= farthest; landed++) {
                const int32_t to = destination[landed];
                if (branchless || !seen[to]) {
                    queue[tail] = to;
                    tail += branchless ? 1 - seen[to] : 1;
                    seen[to] = 1;
                }
            }
        }
    }
    return -1;
}

// The first row is the first thing in the text with a comma or a ']'.
int32_t read_rows(Workspace &work, simdjson::ondemand::array grid) {
    const char *text = work.padded.data();
    const auto side = static_cast<int32_t>(
        1 + std::count(text, static_cast<const char *>(std::memchr(text, ']', work.padded.size())),
                       ','));
    const int32_t last = side * side;
    work.make_room(last);
    int32_t *destination = work.destination.data();
    int32_t rows_below = side;
    for (auto row : grid) {
        require(rows_below-- > 0);
        const int32_t step = rows_below % 2 ? -1 : 1;
        int32_t square = rows_below * side + (step < 0 ? side : 1);
        const int32_t past_row = square + step * side;
        for (auto cell : row.get_array()) {
            const int64_t to = cell.get_int64();
            require((square != past_row) & (to >= -1) & (to != 0) & (to <= last));
            destination[square] = to < 0 ? square : static_cast<int32_t>(to);
            square += step;
        }
        require(square == past_row);
    }
    require(rows_below == 0);
    return last;
}

int32_t read_grid(Workspace &work, sqlite3_value *value) {
    document grid = work.parse(value);
    return read_rows(work, grid.get_array());
}

int32_t read_wrapped(Workspace &work, sqlite3_value *value) {
    document board = work.parse(value);
    return read_rows(work, board.find_field("grid").get_array());
}

int32_t read_size(Workspace &work, document &board) {
    const int64_t squares = board.find_field("squares").get_int64();
    require(squares >= 1 && squares <= 16777216);
    const auto last = static_cast<int32_t>(squares);
    work.make_room(last);
    std::iota(work.destination.begin(), work.destination.begin() + last + 1, 0);
    return last;
}

void add_jump(Workspace &work, int32_t last, int64_t from, int64_t to) {
    require(from >= 1 && from <= last && to >= 1 && to <= last);
    work.destination[static_cast<size_t>(from)] = static_cast<int32_t>(to);
}

int32_t read_pairs(Workspace &work, sqlite3_value *value) {
    document board = work.parse(value);
    const int32_t last = read_size(work, board);
    for (auto pair : board.find_field("jumps").get_array()) {
        int64_t ends[2] = {0, 0};
        size_t count = 0;
        for (auto end : pair.get_array()) {
            require(count < 2);
            ends[count++] = end.get_int64();
        }
        add_jump(work, last, ends[0], ends[1]);
    }
    return last;
}

int32_t read_map(Workspace &work, sqlite3_value *value) {
    document board = work.parse(value);
    const int32_t last = read_size(work, board);
    for (auto member : board.find_field("jumps").get_object()) {
        int64_t from = 0;
        for (const char *digit = member.key().raw().value(); *digit != '"'; digit++) {
            require(*digit >= '0' && *digit <= '9' && from <= last);
            from = from * 10 + (*digit - '0');
        }
        add_jump(work, last, from, member.value().get_int64());
    }
    return last;
}

int32_t read_objects(Workspace &work, sqlite3_value *value) {
    document board = work.parse(value);
    const int32_t last = read_size(work, board);
    for (simdjson::ondemand::object jump : board.find_field("jumps").get_array()) {
        const int64_t from = jump.find_field("from").get_int64();
        add_jump(work, last, from, jump.find_field("to").get_int64());
    }
    return last;
}

template <int32_t (*read)(Workspace &, sqlite3_value *), bool branchless>
void solve(sqlite3_context *context, int /*count*/, sqlite3_value **arguments) {
    Workspace &work = *static_cast<Workspace *>(sqlite3_user_data(context));
    try {
        sqlite3_result_int(context, search<branchless>(work, read(work, arguments[0])));
    } catch (const std::exception &error) {
        sqlite3_result_error(context, error.what(), -1);
    }
}

void fetch_text(sqlite3_context *context, int /*count*/, sqlite3_value **arguments) {
    const unsigned char *text = sqlite3_value_text(arguments[0]);
    sqlite3_result_int(context, text[sqlite3_value_bytes(arguments[0]) - 1]);
}

} // namespace

extern "C" int sqlite3_peer_init(sqlite3 *db, char ** /*error*/, const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    static Workspace work;
    const auto add = [db](const char *name,
                          void (*function)(sqlite3_context *, int, sqlite3_value **)) {
        return sqlite3_create_function(db, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, &work,
                                       function, nullptr, nullptr);
    };
    return add("peer_wrapped", solve<read_wrapped, false>) |
           add("peer_wrapped_branchless", solve<read_wrapped, true>) |
           add("peer_objects", solve<read_objects, false>) |
           add("peer_objects_branchless", solve<read_objects, true>) |
           add("peer_grid", solve<read_grid, false>) |
           add("peer_grid_branchless", solve<read_grid, true>) |
           add("peer_pairs", solve<read_pairs, false>) |
           add("peer_pairs_branchless", solve<read_pairs, true>) |
           add("peer_map", solve<read_map, false>) |
           add("peer_map_branchless", solve<read_map, true>) | add("fetch_text", fetch_text);
}
