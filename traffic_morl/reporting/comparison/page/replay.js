const { clips, lights, geometry } = JSON.parse(document.getElementById("replay").textContent);
const [play, slider, clock, place] = ["play", "time", "clock", "place"].map((id) => document.getElementById(id));
const FRAMES_PER_SECOND = 5;
const CLOSE_UP = 200; // metres across
const SIGNALS = { G: "#1a9c4a", g: "#7cc98f", y: "#f2b705", Y: "#f2b705", u: "#f2b705", r: "#d93025" };
const roads = [...geometry.lanes, ...Object.values(geometry.links).flat().map(([, way]) => way)];
const last = Math.min(...clips.map((clip) => clip.frames.length)) - 1;

function view(canvas) {
  if (place.value !== "all") {
    const [x, y] = geometry.lights[lights[place.value]];
    return { x, y, scale: canvas.width / CLOSE_UP };
  }
  const points = geometry.lanes.flat();
  const extreme = (pick, axis) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]);
  const [left, right, bottom, top] = [0, 1].flatMap((axis) => [extreme(Math.min, axis), extreme(Math.max, axis)]);
  const scale = 0.95 * Math.min(canvas.width / (right - left + 1), canvas.height / (top - bottom + 1));
  return { x: (left + right) / 2, y: (bottom + top) / 2, scale };
}

function stroke(pen, shapes, colour, width) {
  pen.beginPath();
  for (const shape of shapes) shape.forEach((point, index) => (index ? pen.lineTo(...point) : pen.moveTo(...point)));
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
}

function draw(pane) {
  const canvas = pane.querySelector("canvas");
  const pen = canvas.getContext("2d");
  const { frames } = clips[pane.querySelector("select").selectedIndex];
  const index = Math.floor(slider.value);
  const [frame, next, part] = [frames[index], frames[Math.min(index + 1, last)], slider.value - index];
  const { x, y, scale } = view(canvas);
  pen.reset();
  pen.setTransform(scale, 0, 0, -scale, canvas.width / 2 - x * scale, canvas.height / 2 + y * scale);
  stroke(pen, roads, "#cdd3d9", Math.max(3, 2 / scale));
  lights.forEach((light, number) => {
    for (const [link, way] of geometry.links[light]) {
      stroke(pen, [way], SIGNALS[frame.signals[number][link]] ?? "#999", 0.45);
    }
  });
  const later = new Map(next.vehicles.map(([id, ...position]) => [id, position]));
  for (const [id, east, north, stands] of frame.vehicles) {
    const [nextEast, nextNorth] = later.get(id) ?? [east, north];
    pen.beginPath();
    pen.arc(east + part * (nextEast - east), north + part * (nextNorth - north), Math.max(1.6, 4 / scale), 0, 7);
    Object.assign(pen, { fillStyle: stands ? "#111" : "#1f77b4" }).fill();
  }
  const standing = frame.vehicles.filter((vehicle) => vehicle[3]).length;
  pane.querySelector("output").value = `${standing} of ${frame.vehicles.length} vehicles in the network stand`;
  clock.value = `${Math.round(frame.time)} s`;
}

const drawBoth = () => document.querySelectorAll(".pane").forEach(draw);
let playing = true;
play.onclick = () => (play.textContent = (playing = !playing) ? "Pause" : "Play");
slider.max = last;
document.addEventListener("input", drawBoth);
setInterval(() => {
  if (!playing) return;
  slider.value = slider.valueAsNumber >= last ? 0 : slider.valueAsNumber + FRAMES_PER_SECOND / 25;
  drawBoth();
}, 1000 / 25);
drawBoth();
