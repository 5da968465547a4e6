//! A maze and its route, for a terminal and as SVG.

use std::collections::HashMap;

use boardsolve::internal::robot::Exploration;
use boardsolve::robot::{Cell, Maze};

use super::drawing::{Drawing, Ink};
use super::svg::{ACCENT, JUMP, START, Svg, TARGET};
use super::view::{Point, View};
use crate::text::plural;

const WALL: &str = "#4a525e";
/// Dark walls would hide the route where the cells are very small.
const PALE_WALL: &str = "#b9bec6";
const FLOOR: &str = "#eef0f3";
const REACHED: &str = "#7db2f2";

/// A cell as the input counts it, from 1.
pub fn point((row, column): Cell) -> Point {
    (row as u64 + 1, column as u64 + 1)
}

pub(super) fn cell((row, column): Point) -> Cell {
    (row as usize - 1, column as usize - 1)
}

/// A route as the input counts it.
pub fn points(route: Vec<Cell>) -> Vec<Point> {
    route.into_iter().map(point).collect()
}

fn whole(maze: &Maze) -> View {
    View { rows: 1..maze.height() as u64 + 1, columns: 1..maze.width() as u64 + 1 }
}

/// Whether two consecutive points of a route are a jump apart, and not a step.
fn is_jump(from: Point, to: Point) -> bool {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1) > 1
}

fn headline(maze: &Maze, route: Option<&[Point]>) -> String {
    let outcome = match route {
        Some(route) => {
            let jumps = route.windows(2).filter(|pair| is_jump(pair[0], pair[1])).count();
            format!("{} and {}", plural(jumps, "jump"), plural(route.len() - 1 - jumps, "step"))
        }
        None => "No route".to_owned(),
    };
    format!("{outcome} from {:?} to {:?}", point(maze.start()), point(maze.target()))
}

/// Writes the headline, and chooses the part of the maze to draw. If that would be too large, it
/// lists the route instead.
pub(super) fn introduce(
    drawing: &mut Drawing,
    maze: &Maze,
    search: &Exploration,
    route: Option<&[Point]>,
) -> Option<View> {
    drawing.line(&headline(maze, route));
    let all = whole(maze);
    let Some(route) = route else {
        let reached = all.points().filter(|&point| search.reached(cell(point)));
        drawing.line(&format!("The robot can reach {}.", plural(reached.clone().count(), "cell")));
        return drawing.choose_view(all.clone(), "what it can reach", reached);
    };
    let view = drawing.choose_view(all, "the route", route.iter().copied());
    if view.is_none() {
        drawing.list(legs(route).iter().map(Leg::describe));
    }
    view
}

pub fn board(maze: &Maze) -> Drawing {
    let mut drawing = Drawing::default();
    let search = Exploration::new(maze);
    let route = search.route().map(points);
    if let Some(view) = introduce(&mut drawing, maze, &search, route.as_deref()) {
        match route {
            Some(route) => with_route(&mut drawing, maze, &view, &route),
            None => without_route(&mut drawing, maze, &view, &search),
        }
    }
    drawing
}

fn with_route(drawing: &mut Drawing, maze: &Maze, view: &View, route: &[Point]) {
    let legs = legs(route);
    let jumps: Vec<_> = legs.iter().filter(|leg| leg.jump.is_some()).collect();
    // A later mark hides an earlier one, so a landing shows even where the next jump takes off.
    let mut marks = HashMap::new();
    for &point in route {
        marks.insert(point, ("o".to_owned(), Ink::Route));
    }
    for jump in &jumps {
        marks.insert(jump.from, ("^".to_owned(), Ink::Jump));
    }
    for (number, jump) in (1..).zip(&jumps) {
        marks.insert(jump.to, (format!("{number}"), Ink::Jump));
    }
    let legend = [
        ("o", Ink::Route, "walked"),
        ("^", Ink::Jump, "take-off"),
        ("1", Ink::Jump, "jump 1 lands"),
    ];
    grid(drawing, maze, view, &legend, &marks);
    drawing.list(jumps.into_iter().map(Leg::describe));
}

fn without_route(drawing: &mut Drawing, maze: &Maze, view: &View, search: &Exploration) {
    let reached = view.points().filter(|&point| search.reached(cell(point)));
    let marks = reached.map(|point| (point, ("+".to_owned(), Ink::Route))).collect();
    grid(drawing, maze, view, &[("+", Ink::Route, "can be reached")], &marks);
}

/// The maze with marks on some of its open cells, and a legend.
fn grid(
    drawing: &mut Drawing,
    maze: &Maze,
    view: &View,
    legend: &[(&str, Ink, &str)],
    marks: &HashMap<Point, (String, Ink)>,
) {
    let start = ("S", Ink::Start, "start");
    let target = ("T", Ink::Target, "target");
    let wall = ("#", Ink::Plain, "wall");
    let open = (".", Ink::Faint, "open");
    let symbol = |(symbol, ink, _): (&str, _, _)| (symbol.to_owned(), ink);
    drawing.grid(view, |here| {
        if cell(here) == maze.start() {
            symbol(start)
        } else if cell(here) == maze.target() {
            symbol(target)
        } else if !maze.is_open(cell(here)) {
            symbol(wall)
        } else {
            marks.get(&here).cloned().unwrap_or(symbol(open))
        }
    });
    drawing.legend(&[&[start, target], legend, &[wall, open]].concat());
}

/// One jump, with its number, or a straight walk.
struct Leg {
    from: Point,
    to: Point,
    jump: Option<usize>,
}

fn legs(route: &[Point]) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let mut jumps = 0;
    for (&from, &to) in route.iter().zip(&route[1..]) {
        if is_jump(from, to) {
            jumps += 1;
            legs.push(Leg { from, to, jump: Some(jumps) });
        } else if let Some(walk) = legs.last_mut()
            && walk.jump.is_none()
            && (walk.from.0 == to.0 || walk.from.1 == to.1)
        {
            walk.to = to;
        } else {
            legs.push(Leg { from, to, jump: None });
        }
    }
    legs
}

impl Leg {
    fn describe(&self) -> String {
        let kind = self.jump.map_or("walk".to_owned(), |number| format!("jump {number}"));
        format!("{kind}: {:?} to {:?}", self.from, self.to)
    }

    /// SVG path data: straight for a walk, and an arc for a jump.
    fn path(&self) -> String {
        let (x, y) = (self.from.1 - 1, self.from.0 - 1);
        let right = self.to.1 as f64 - self.from.1 as f64;
        let down = self.to.0 as f64 - self.from.0 as f64;
        let (bend_x, bend_y) = (right / 2.0 + down / 4.0, down / 2.0 - right / 4.0);
        match self.jump {
            None => format!("M{x} {y}l{right} {down}"),
            Some(_) => format!("M{x} {y}q{bend_x} {bend_y} {right} {down}"),
        }
    }
}

pub fn svg(maze: &Maze) -> String {
    let mut svg = Svg::default();
    let view = whole(maze);
    let search = Exploration::new(maze);
    let route = search.route().map(points);
    let title = headline(maze, route.as_deref());
    svg.text((44.0, 26.0), 14, " font-weight=\"bold\"", &title);
    let scale = (1000 / view.height().max(view.width())).clamp(1, 44) as f64;
    let wall = if scale < 4.0 { PALE_WALL } else { WALL };
    let legend = match route {
        Some(_) => vec![(wall, "wall"), (ACCENT, "walk"), (JUMP, "jump")],
        None => vec![(wall, "wall"), (REACHED, "can be reached")],
    };
    for (x, (color, meaning)) in (44..).step_by(64).zip(legend) {
        svg.push(&format!(
            "<rect x=\"{x}\" y=\"36\" width=\"12\" height=\"12\" fill=\"{color}\"/>"
        ));
        svg.text((f64::from(x) + 17.0, 46.0), 11, "", meaning);
    }

    svg.board((44.0, 76.0), scale, &view, |svg| {
        svg.floor(&view, FLOOR);
        svg.cells(&view, wall, |point| !maze.is_open(cell(point)));
        match &route {
            None => svg.cells(&view, REACHED, |point| search.reached(cell(point))),
            Some(route) => stroke_route(svg, route, scale),
        }
        let place = |(row, column): Cell| (column as u64, row as u64);
        svg.marker(place(maze.target()), TARGET, "T");
        svg.marker(place(maze.start()), START, "S");
    });
    let width = (view.width() as f64 * scale).max(8.5 * title.len() as f64);
    svg.finish(&title, width + 68.0, view.height() as f64 * scale + 96.0)
}

fn stroke_route(svg: &mut Svg, route: &[Point], scale: f64) {
    // A browser draws many short paths much faster than one long one.
    for legs in legs(route).chunks(200) {
        let walks = legs.iter().filter(|leg| leg.jump.is_none());
        let jumps = legs.iter().filter(|leg| leg.jump.is_some());
        svg.stroke(ACCENT, 0.2, &walks.map(Leg::path).collect::<String>());
        svg.stroke(JUMP, 0.12, &jumps.clone().map(Leg::path).collect::<String>());
        if scale >= 8.0 {
            let dots = jumps.map(|leg| format!("M{} {}h0", leg.to.1 - 1, leg.to.0 - 1));
            svg.stroke(JUMP, 0.36, &dots.collect::<String>());
        }
    }
}
