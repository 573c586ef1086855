#include "journey/map/terrain.hpp"

#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr Cell glade_pitch{7, 6};
constexpr Cell first_glade{7, 9};
constexpr Cell far_margin{8, 7};
constexpr int cliff_row = 3;
constexpr int river_width = 3;
/// The extra gap between the two columns of glades that the river runs between.
constexpr int river_room = 4;
constexpr int path_curve = 1;
constexpr int ponds = 4;
constexpr int rocks_per_glade = 1;

struct GladeLink {
    int from;
    int to;
};

class LandscapeGenerator {
public:
    LandscapeGenerator(int columns, int rows, Random& random)
        : columns_(columns), rows_(rows), random_(random), last_on_west_bank_(random.between(0, columns - 2)),
          terrain_(first_glade.x + (columns - 1) * glade_pitch.x + river_room + far_margin.x,
                   first_glade.y + (rows - 1) * glade_pitch.y + far_margin.y, Terrain::thicket) {}

    Landscape generate() {
        clear_glades();
        raise_cliff();
        run_river();
        // Each row of glades crosses the river. Where there are several, one does so on stepping stones.
        const int ford_row = rows_ > 1 ? random_.between(0, rows_ - 1) : -1;
        for (const GladeLink link : all_links()) {
            crossing_ = link.from / columns_ == ford_row ? Terrain::ford : Terrain::bridge;
            carve_path(link);
        }
        grow_groves();
        // A single row is the lesson, which always runs from left to right.
        const bool eastward = rows_ == 1 || random_.between(0, 1) == 0;
        const int gate_glade = eastward ? columns_ - 1 : 0;
        const int start_glade = random_.between(rows_ / 2, rows_ - 1) * columns_ + (columns_ - 1 - gate_glade);
        Landscape landscape{.start = glades_[start_glade],
                            .gate = build_gate(glades_[gate_glade]),
                            .top_row = first_glade.y - 1,
                            .bottom_row = first_glade.y + (rows_ - 1) * glade_pitch.y + 1};
        scatter_ponds_and_rocks();
        landscape.terrain = std::move(terrain_);
        return landscape;
    }

private:
    /// Sets the cells of an oval to `with`, if their terrain is one of `over`. The edge of the map is left alone.
    void paint(Cell centre, Cell radii, Terrain with, std::initializer_list<Terrain> over) {
        for (int y = -radii.y; y <= radii.y; ++y) {
            for (int x = -radii.x; x <= radii.x; ++x) {
                const Cell cell = centre + Cell{x, y};
                const bool inside = cell.x >= 2 && cell.x < terrain_.width - 2 && cell.y < terrain_.height - 3;
                if (inside && cell.y > cliff_row && in_oval({x, y}, radii) &&
                    std::find(over.begin(), over.end(), terrain_[cell]) != over.end()) {
                    terrain_[cell] = with;
                }
            }
        }
    }

    Cell jitter(int across, int down) { return {random_.between(-across, across), random_.between(-down, down)}; }

    void clear_glades() {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const Cell place{column * glade_pitch.x + (column > last_on_west_bank_ ? river_room : 0),
                                 row * glade_pitch.y};
                const Cell centre = glades_.emplace_back(first_glade + place + jitter(1, 1));
                paint(centre, {3, 2}, Terrain::ground, {Terrain::thicket});
                for (int lobe = 0; lobe < 2; ++lobe) {
                    paint(centre + jitter(2, 1), {2, 2}, Terrain::ground, {Terrain::thicket});
                }
            }
        }
    }

    void raise_cliff() {
        int face = cliff_row;
        for (int x = 0; x < terrain_.width; ++x) {
            if (x % 4 == 0) {
                face = std::abs(x - river_middle()) < 6 ? cliff_row : random_.between(cliff_row - 1, cliff_row);
            }
            for (int y = 0; y <= face; ++y) {
                terrain_[{x, y}] = y == face ? Terrain::cliff : Terrain::plateau;
            }
        }
    }

    int river_middle() const {
        return first_glade.x + last_on_west_bank_ * glade_pitch.x + (glade_pitch.x + river_room) / 2;
    }

    void run_river() {
        int bend = 0;
        for (int y = 0; y < terrain_.height; ++y) {
            if (y > cliff_row + 2 && y % 2 == 0) {
                bend = std::clamp(bend + random_.between(-1, 1), -1, 1);
            }
            const Terrain kind = y < cliff_row ? Terrain::stream : y == cliff_row ? Terrain::fall : Terrain::water;
            for (int across = 0; across < river_width; ++across) {
                terrain_[{river_middle() + bend - 1 + across, y}] = kind;
            }
        }
        paint({river_middle(), cliff_row + 2}, {2, 1}, Terrain::water, {Terrain::thicket, Terrain::ground});
    }

    std::vector<GladeLink> all_links() const {
        std::vector<GladeLink> links;
        for (int glade = 0; glade < std::ssize(glades_); ++glade) {
            if (glade % columns_ + 1 < columns_) {
                links.push_back({glade, glade + 1});
            }
            if (glade + columns_ < std::ssize(glades_)) {
                links.push_back({glade, glade + columns_});
            }
        }
        return links;
    }

    void carve(Cell cell) {
        paint(cell, {1, 1}, Terrain::ground, {Terrain::thicket});
        terrain_[cell] = terrain_[cell] == Terrain::water ? crossing_ : Terrain::path;
    }

    /// A path curves to one side, unless it crosses the river. Along the top row it curves away from the gate.
    void carve_path(GladeLink link) {
        const Cell from = glades_[link.from];
        const Cell to = glades_[link.to];
        Cell middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        const int curve = link.to < columns_ || random_.between(0, 1) == 0 ? path_curve : -path_curve;
        if (link.to - link.from == columns_) {
            middle.x += curve;
        } else if (link.from % columns_ != last_on_west_bank_) {
            middle.y += curve;
        } else {
            return carve_between(from, to);
        }
        carve_between(from, middle);
        carve_between(middle, to);
    }

    void carve_between(Cell at, Cell goal) {
        carve(at);
        while (at != goal) {
            const Cell left = goal - at;
            // A bridge runs straight across, and so does the path for a cell on each bank.
            const bool crossing = std::abs(at.x - river_middle()) <= river_width;
            if (crossing || random_.between(1, std::abs(left.x) + std::abs(left.y)) <= std::abs(left.x)) {
                at.x += left.x > 0 ? 1 : -1;
            } else {
                at.y += left.y > 0 ? 1 : -1;
            }
            carve(at);
        }
    }

    /// Glades and paths clear most of the wood, so put some back in the middle of each square of four glades.
    void grow_groves() {
        for (int glade = 0; glade + columns_ < std::ssize(glades_); ++glade) {
            if (glade % columns_ + 1 < columns_) {
                const Cell sum =
                    glades_[glade] + glades_[glade + 1] + glades_[glade + columns_] + glades_[glade + columns_ + 1];
                paint({sum.x / 4, (sum.y + 2) / 4}, {1, 1}, Terrain::thicket, {Terrain::ground});
            }
        }
    }

    /// Returns the doorway. The gate stands north of the paths into its glade.
    Cell build_gate(Cell glade) {
        const Cell door = glade - Cell{0, 3};
        paint(glade - Cell{0, 2}, {3, 1}, Terrain::ground, {Terrain::thicket});
        paint(glade - Cell{0, 1}, {2, 1}, Terrain::paving, {Terrain::ground, Terrain::path});
        for (int y = -2; y <= 0; ++y) {
            for (int x = -2; x <= 2; ++x) {
                if (door.y + y > cliff_row) {
                    terrain_[door + Cell{x, y}] = Terrain::ruin;
                }
            }
        }
        terrain_[door] = Terrain::paving;
        return door;
    }

    void scatter_ponds_and_rocks() {
        for (int pond = 0; pond < ponds; ++pond) {
            const Cell corner{random_.between(0, 1) == 0 ? -4 : 4, 3};
            const Cell centre = pick(glades_, random_) + corner;
            if (std::abs(centre.x - river_middle()) > 2 * river_width && clear_of_paths(centre)) {
                for (const int lobe : {-1, 1}) {
                    paint(centre + Cell{lobe * random_.between(0, 1), random_.between(-1, 1)}, {1, 1}, Terrain::water,
                          {Terrain::thicket, Terrain::ground});
                }
            }
        }
        for (const Cell glade : glades_) {
            for (int rock = 0; rock < rocks_per_glade; ++rock) {
                const Cell cell = glade + jitter(3, 2);
                if (terrain_[cell] == Terrain::ground && steps_between(cell, glade) > 2 && has_room(terrain_, cell)) {
                    terrain_[cell] = Terrain::rock;
                }
            }
        }
    }

    bool clear_of_paths(Cell centre) const {
        for (int y = -2; y <= 2; ++y) {
            for (int x = -2; x <= 2; ++x) {
                if (terrain_.at_or(centre + Cell{x, y}, Terrain::thicket) == Terrain::path) {
                    return false;
                }
            }
        }
        return true;
    }

    int columns_;
    int rows_;
    Random& random_;
    int last_on_west_bank_;
    Grid<Terrain> terrain_;
    std::vector<Cell> glades_;
    /// What the path being carved makes of water.
    Terrain crossing_ = Terrain::bridge;
};

} // namespace

Landscape generate_landscape(int columns, int rows, Random& random) {
    return LandscapeGenerator{columns, rows, random}.generate();
}

bool has_room(const Grid<Terrain>& terrain, Cell cell) {
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (!is_open(terrain.at_or(cell + Cell{x, y}, Terrain::thicket))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace breath
