# The full image has the compiler that SQLite needs where no prebuilt binary can be fetched.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp
# The packages that the lock file names, less those for building, and what `npm pack` ships.
WORKDIR /opt/onrecord
RUN tar --extract --gzip --strip-components 1 --file /tmp/onrecord-*.tgz \
  && cp --archive /source/package-lock.json /source/node_modules . \
  && npm prune --omit dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /opt/onrecord /opt/onrecord
RUN ln --symbolic /opt/onrecord/bin/onrecord.mjs /usr/local/bin/onrecord \
  && install --directory --owner node --group node --mode 700 /data
USER node
WORKDIR /data
ENV ONRECORD_DATA=/data HOST=0.0.0.0 PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["onrecord"]
CMD ["serve"]
