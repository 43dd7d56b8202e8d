#include "engine/matrix/ordering.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/cuthill_mckee_ordering.hpp>
#include <boost/graph/strong_components.hpp>

namespace warpscope::matrix {
namespace {

struct Neighbour {
  int column = 0;
  float weight = 0;  // over the largest that its row has off the diagonal
};

using Edges = std::vector<std::pair<int, int>>;

// In a dense matrix every row is linked to every other, so only the largest entries of a row count.
std::vector<std::vector<Neighbour>> largest_of_rows(const EntrySource& source, const Job& job) {
  constexpr std::size_t most = 32;
  std::vector<std::vector<Neighbour>> rows(source.rows);
  parallel_for(source.rows, job.stop, [&](int row) {
    std::vector<Entry> entries;
    source.row(row, entries);
    std::erase_if(
        entries, [row](Entry entry) { return entry.column == row || !std::isfinite(entry.value); });
    const auto end = entries.begin() + std::min<std::ptrdiff_t>(most, std::ssize(entries));
    // Equal entries are picked all over the row. Picking by column would tear a band apart.
    std::ranges::partial_sort(entries, end, {}, [row](Entry entry) {
      return std::pair(-std::abs(entry.value), (entry.column + 40503U * row) * 2654435761U);
    });
    for (const auto entry : std::span(entries.begin(), end)) {
      rows[row].push_back(
          {entry.column, static_cast<float>(std::abs(entry.value / entries[0].value))});
    }
  });
  return rows;
}

// Each in both directions, and sorted.
Edges edges_above(const std::vector<std::vector<Neighbour>>& rows, double cutoff) {
  std::vector<std::vector<int>> linked(rows.size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const auto& [column, weight] : rows[row]) {
      if (weight < cutoff) break;
      linked[row].push_back(column);
      linked[column].push_back(row);
    }
  }
  Edges edges;
  for (int row = 0; auto& columns : linked) {
    std::ranges::sort(columns);
    columns.erase(std::ranges::unique(columns).begin(), columns.end());
    for (const int column : columns) edges.emplace_back(row, column);
    ++row;
  }
  return edges;
}

// Boost goes over the whole graph again for each connected component, so it is given one at a time.
Order order_by_pieces(int count, const Edges& edges, const Job& job) {
  using Graph = boost::compressed_sparse_row_graph<>;
  const Graph whole(boost::edges_are_sorted, edges.begin(), edges.end(), count);
  std::vector<int> piece_of(count);
  std::vector<std::pair<Order, Edges>> pieces(boost::strong_components(
      whole, boost::make_iterator_property_map(piece_of.begin(), get(boost::vertex_index, whole))));
  std::vector<int> place_in_piece(count);
  for (int vertex = 0; vertex < count; ++vertex) {
    auto& members = pieces[piece_of[vertex]].first;
    place_in_piece[vertex] = static_cast<int>(members.size());
    members.push_back(vertex);
  }
  for (const auto& [from, to] : edges) {
    pieces[piece_of[from]].second.emplace_back(place_in_piece[from], place_in_piece[to]);
  }
  Order order;
  for (const auto& [members, links] : pieces) {
    if (job.stop.stop_requested()) throw Stopped();
    std::vector<std::size_t> within(members.size());
    if (members.size() > 1) {
      const Graph graph(boost::edges_are_sorted, links.begin(), links.end(), members.size());
      boost::cuthill_mckee_ordering(graph, within.rbegin());
    }
    for (const auto place : within) order.push_back(members[place]);
  }
  return order;
}

// Lower is better. The fourth root makes it nearly a count of tiles, in which tiny ones weigh less.
double scatter_of(const NormMap& map) {
  double sum = 0;
  for (const auto& row : map.rows) {
    for (const auto& tile : row) sum += std::sqrt(std::sqrt(tile.norm));
  }
  return sum;
}

}  // namespace

// Noise that is counted as a link spoils the order, and so do real links that are dropped. So a few
// cut-offs are tried.
Order rcm_order(const EntrySource& source, const Job& job) {
  constexpr std::array cutoffs{0.0, 1e-8, 1e-4, 1e-2};
  const auto rows = largest_of_rows(source, job);
  Order best;
  double least_scatter = 0;
  std::optional<std::size_t> last_size;
  for (double done = 0; const double cutoff : cutoffs) {
    job.progress(done++ / cutoffs.size());
    const auto edges = edges_above(rows, cutoff);
    if (std::exchange(last_size, edges.size()) == edges.size()) continue;
    auto order = order_by_pieces(source.rows, edges, job);
    const double scatter = scatter_of(norm_map_of(reordered(source, order, order), 32, job.stop));
    if (best.empty() || scatter < least_scatter) {
      best = std::move(order);
      least_scatter = scatter;
    }
  }
  return best;
}

Order inverse_of(const Order& order) {
  Order inverse(order.size());
  for (int place = 0; const int from : order) inverse[from] = place++;
  return inverse;
}

EntrySource reordered(const EntrySource& source, const Order& rows, const Order& columns) {
  const auto append = [source, rows, places = inverse_of(columns)](int row,
                                                                   std::vector<Entry>& entries) {
    const auto first = entries.size();
    source.row(rows.empty() ? row : rows[row], entries);
    if (places.empty()) return;
    for (auto& entry : std::span(entries).subspan(first)) entry.column = places[entry.column];
  };
  return {source.rows, source.columns, append};
}

}  // namespace warpscope::matrix
