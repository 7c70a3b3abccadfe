export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.min(Math.floor(samples.length * share), samples.length - 1)];
}

export function spread(samples, tail = 95) {
  const [median, high] = [0.5, tail / 100].map((share) => percentile(samples, share).toFixed(1));
  return `median ${median} ms, p${tail} ${high} ms (${samples.length} samples)`;
}

export function report(name, figure) {
  console.log(`${name.padEnd(52)}${figure}`);
}
