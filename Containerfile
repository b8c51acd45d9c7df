# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt addon.
FROM docker.io/library/node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --pack-destination /tmp
RUN mkdir /app && tar -xzf /tmp/fixline-*.tgz -C /app --strip-components=1 \
  && npm prune --omit=dev --ignore-scripts && mv node_modules /app/

FROM docker.io/library/node:24-bookworm-slim
COPY --from=build /app /app
# Group 0 may write too, because OpenShift picks the user id itself.
RUN ln -s /app/bin/fixline.js /usr/local/bin/fixline && install -d -o 1000 -g 0 -m 770 /data
ENV FIXLINE_DATA=/data
USER 1000
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["fixline"]
CMD ["serve", "--host", "0.0.0.0"]
