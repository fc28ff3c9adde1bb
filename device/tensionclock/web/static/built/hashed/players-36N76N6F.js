/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var K=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},at=e=>e instanceof Blob||typeof e=="string";function Hn(e,t){return e===void 0?{}:at(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function Ee(e,t,n,o=at(n)?12e4:8e3,r={}){let s,a;try{let p=AbortSignal.timeout(o);s=await fetch(t,{method:e,cache:"no-store",signal:p,...Hn(n,r)});let _=await s.text();a=s.headers.get("Content-Type")?.includes("json")?JSON.parse(_):null}catch{throw new K(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return a;let{code:c="failed",message:u=`The box answered ${s.status}.`}=a?.error??{};throw new K(s.status,c,u)}var it=e=>Ee("GET",e);var Ae=(e,t)=>Ee("POST",e,t),lt=e=>Ee("DELETE",e);function ct(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Fn=JSON.parse(document.getElementById("preloaded").textContent),Me=e=>Fn[e]??null,pt=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Gn=pt(document);async function ut(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&pt(new DOMParser().parseFromString(e,"text/html"))!==Gn&&location.reload()}var mt=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],c=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=c:a===4?o[1]=Object.assign(o[1]||{},c):a===5?(o[1]=o[1]||{})[t[++s]]=c:a===6?o[1][t[++s]]+=c+"":a?(r=e.apply(c,mt(e,c,n,["",null])),o.push(r),c[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(c)}return o},_t=new Map;function dt(e){var t=_t.get(this);return t||(t=new Map,_t.set(this,t)),(t=mt(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",c="",u=[0],p=function(i){s===1&&(i||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,i,a):s===3&&(i||a)?(u.push(3,i,a),s=2):s===2&&a==="..."&&i?u.push(4,i,0):s===2&&a&&!i?u.push(5,0,!0,a):s>=5&&((a||!i&&s===5)&&(u.push(s,0,a,r),s=6),i&&(u.push(s,i,0,r),s=6)),a=""},_=0;_<n.length;_++){_&&(s===1&&p(),p(_));for(var d=0;d<n[_].length;d++)o=n[_][d],s===1?o==="<"?(p(),u=[u],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:c?o===c?c="":a+=o:o==='"'||o==="'"?c=o:o===">"?(p(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[_][d+1]===">")?(p(),s===3&&(u=u[0]),s=u,(u=u[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(p(),s=2):a+=o),s===3&&a==="!--"&&(s=4,u=u[0])}return p(),u})(e)),t),arguments,[])).length>1?t:t[0]}var ae,x,yt,Wn,P,ft,xt,vt,Oe,ee,j,bt,Ce,Ne,Pe,jn,oe={},se=[],Vn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ie=Array.isArray;function M(e,t){for(var n in t)e[n]=t[n];return e}function Le(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ie(e,t,n){var o,r,s,a={};for(s in t)s=="key"?o=t[s]:s=="ref"?r=t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?ae.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return te(e,a,o,r,null)}function te(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++yt,__i:-1,__u:0};return r==null&&x.vnode!=null&&x.vnode(s),s}function le(e){return e.children}function ne(e,t){this.props=e,this.context=t}function D(e,t){if(t==null)return e.__?D(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?D(e):null}function qn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],r=[],s=M({},t);s.__v=t.__v+1,x.vnode&&x.vnode(s),Re(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??D(t),!!(32&t.__u),r),s.__v=t.__v,s.__.__k[s.__i]=s,Et(o,s,r),t.__e=t.__=null,s.__e!=n&&kt(s)}}function kt(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),kt(e)}function ht(e){(!e.__d&&(e.__d=!0)&&P.push(e)&&!re.__r++||ft!=x.debounceRendering)&&((ft=x.debounceRendering)||xt)(re)}function re(){try{for(var e,t=1;P.length;)P.length>t&&P.sort(vt),e=P.shift(),t=P.length,qn(e)}finally{P.length=re.__r=0}}function wt(e,t,n,o,r,s,a,c,u,p,_){var d,i,m,f,h,g,v=o&&o.__k||se,y=t.length;for(u=Yn(n,t,v,u,y),d=0;d<y;d++)(m=n.__k[d])!=null&&(i=m.__i!=-1&&v[m.__i]||oe,m.__i=d,g=Re(e,m,i,r,s,a,c,u,p,_),f=m.__e,m.ref&&i.ref!=m.ref&&(i.ref&&De(i.ref,null,m),_.push(m.ref,m.__c||f,m)),h==null&&f!=null&&(h=f),4&m.__u?(u=Tt(m,u,e),i.__e&&(i.__e=null)):typeof m.type=="function"&&g!==void 0?u=g:f&&(u=f.nextSibling),m.__u&=-7);return n.__e=h,u}function Yn(e,t,n,o,r){var s,a,c,u,p,_=n.length,d=_,i=0;for(e.__k=new Array(r),s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=te(null,a,null,null,null):ie(a)?a=e.__k[s]=te(le,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=te(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[s]=a,u=s+i,a.__=e,a.__b=e.__b+1,c=null,(p=a.__i=Zn(a,n,u,d))!=-1&&(d--,(c=n[p])&&(c.__u|=2)),c==null||c.__v==null?(p==-1&&(r>_?i--:r<_&&i++),typeof a.type!="function"&&(a.__u|=4)):p!=u&&(p==u-1?i--:p==u+1?i++:(p>u?i--:i++,a.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<_;s++)(c=n[s])!=null&&(2&c.__u)==0&&(c.__e==o&&(o=D(c)),Mt(c,c));return o}function Tt(e,t,n){var o,r;if(typeof e.type=="function"){for(o=e.__k,r=0;o&&r<o.length;r++)o[r]&&(o[r].__=e,t=Tt(o[r],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=D(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Zn(e,t,n,o){var r,s,a,c=e.key,u=e.type,p=t[n],_=p!=null&&(2&p.__u)==0;if(p===null&&c==null||_&&c==p.key&&u==p.type)return n;if(o>(_?1:0)){for(r=n-1,s=n+1;r>=0||s<t.length;)if((p=t[a=r>=0?r--:s++])!=null&&(2&p.__u)==0&&c==p.key&&u==p.type)return a}return-1}function $t(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Vn.test(t)?n:n+"px"}function Q(e,t,n,o,r){var s,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||$t(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||$t(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(bt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=n,n?o?n[j]=o[j]:(n[j]=Ce,e.addEventListener(t,s?Pe:Ne,s)):e.removeEventListener(t,s?Pe:Ne,s);else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function gt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[ee]==null)t[ee]=Ce++;else if(t[ee]<n[j])return;return n(x.event?x.event(t):t)}}}function Re(e,t,n,o,r,s,a,c,u,p){var _,d,i,m,f,h,g,v,y,E,$,T,R,rt,X,Se,A=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(u=!!(32&n.__u),s=[c=t.__e=n.__e]),(_=x.__b)&&_(t);e:if(typeof A=="function"){d=a.length;try{if(y=t.props,E=A.prototype&&A.prototype.render,$=(_=A.contextType)&&o[_.__c],T=_?$?$.props.value:_.__:o,n.__c?v=(i=t.__c=n.__c).__=i.__E:(E?t.__c=i=new A(y,T):(t.__c=i=new ne(y,T),i.constructor=A,i.render=zn),$&&$.sub(i),i.state||(i.state={}),i.__n=o,m=i.__d=!0,i.__h=[],i._sb=[]),E&&i.__s==null&&(i.__s=i.state),E&&A.getDerivedStateFromProps!=null&&(i.__s==i.state&&(i.__s=M({},i.__s)),M(i.__s,A.getDerivedStateFromProps(y,i.__s))),f=i.props,h=i.state,i.__v=t,m)E&&A.getDerivedStateFromProps==null&&i.componentWillMount!=null&&i.componentWillMount(),E&&i.componentDidMount!=null&&i.__h.push(i.componentDidMount);else{if(E&&A.getDerivedStateFromProps==null&&y!==f&&i.componentWillReceiveProps!=null&&i.componentWillReceiveProps(y,T),t.__v==n.__v||!i.__e&&i.shouldComponentUpdate!=null&&i.shouldComponentUpdate(y,i.__s,T)===!1){t.__v!=n.__v&&(i.props=y,i.state=i.__s,i.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(B){B&&(B.__=t)}),se.push.apply(i.__h,i._sb),i._sb=[],i.__h.length&&a.push(i),c=D(n);break e}i.componentWillUpdate!=null&&i.componentWillUpdate(y,i.__s,T),E&&i.componentDidUpdate!=null&&i.__h.push(function(){i.componentDidUpdate(f,h,g)})}if(i.context=T,i.props=y,i.__P=e,i.__e=!1,R=x.__r,rt=0,E)i.state=i.__s,i.__d=!1,R&&R(t),_=i.render(i.props,i.state,i.context),se.push.apply(i.__h,i._sb),i._sb=[];else do i.__d=!1,R&&R(t),_=i.render(i.props,i.state,i.context),i.state=i.__s;while(i.__d&&++rt<25);i.state=i.__s,i.getChildContext!=null&&(o=M(M({},o),i.getChildContext())),E&&!m&&i.getSnapshotBeforeUpdate!=null&&(g=i.getSnapshotBeforeUpdate(f,h)),X=_!=null&&_.type===le&&_.key==null?At(_.props.children):_,c=wt(e,ie(X)?X:[X],t,n,o,r,s,a,c,u,p),i.base=t.__e,t.__u&=-161,i.__h.length&&a.push(i),v&&(i.__E=i.__=null)}catch(B){if(a.length=d,t.__v=null,u||s!=null){if(B.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(Se=s.length;Se--;)Le(s[Se])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),B.then||St(t),x.__e(B,t,n)}}else s==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):c=t.__e=Jn(n.__e,t,n,o,r,s,a,u,p);return(_=x.diffed)&&_(t),128&t.__u?void 0:c}function St(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(St))}function Et(e,t,n){for(var o=0;o<n.length;o++)De(n[o],n[++o],n[++o]);x.__c&&x.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){x.__e(s,r.__v)}})}function At(e){return typeof e!="object"||e==null||e.__b>0?e:ie(e)?e.map(At):e.constructor!==void 0?null:M({},e)}function Jn(e,t,n,o,r,s,a,c,u){var p,_,d,i,m,f,h,g=n.props||oe,v=t.props,y=t.type;if(y=="svg"?r="http://www.w3.org/2000/svg":y=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s!=null){for(p=0;p<s.length;p++)if((m=s[p])&&"setAttribute"in m==!!y&&(y?m.localName==y:m.nodeType==3)){e=m,s[p]=null;break}}if(e==null){if(y==null)return document.createTextNode(v);e=document.createElementNS(r,y,v.is&&v),c&&(x.__m&&x.__m(t,s),c=!1),s=null}if(y==null)g===v||c&&e.data==v||(e.data=v);else{if(s=y=="textarea"&&v.defaultValue!=null?null:s&&ae.call(e.childNodes),!c&&s!=null)for(g={},p=0;p<e.attributes.length;p++)g[(m=e.attributes[p]).name]=m.value;for(p in g)m=g[p],p=="dangerouslySetInnerHTML"?d=m:p=="children"||p in v||p=="value"&&"defaultValue"in v||p=="checked"&&"defaultChecked"in v||Q(e,p,null,m,r);for(p in v)m=v[p],p=="children"?i=m:p=="dangerouslySetInnerHTML"?_=m:p=="value"?f=m:p=="checked"?h=m:c&&typeof m!="function"||g[p]===m||Q(e,p,m,g[p],r);if(_)c||d&&(_.__html==d.__html||_.__html==e.innerHTML)||(e.innerHTML=_.__html),t.__k=[];else if(d&&(e.innerHTML=""),wt(t.type=="template"?e.content:e,ie(i)?i:[i],t,n,o,y=="foreignObject"?"http://www.w3.org/1999/xhtml":r,s,a,s?s[0]:n.__k&&D(n,0),c,u),s!=null)for(p=s.length;p--;)Le(s[p]);c&&y!="textarea"||(p="value",y=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[p]||y=="progress"&&!f||y=="option"&&f!=g[p])&&Q(e,p,f,g[p],r),p="checked",h!=null&&h!=e[p]&&Q(e,p,h,g[p],r))}return e}function De(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(r){x.__e(r,n)}}function Mt(e,t,n){var o,r;if(x.unmount&&x.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||De(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){x.__e(s,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(r=0;r<o.length;r++)o[r]&&Mt(o[r],t,n||typeof e.type!="function");n||Le(e.__e),e.__c=e.__=e.__e=void 0}function zn(e,t,n){return this.constructor(e,n)}function Ot(e,t,n){var o,r,s,a;t==document&&(t=document.documentElement),x.__&&x.__(e,t),r=(o=typeof n=="function")?null:n&&n.__k||t.__k,s=[],a=[],Re(t,e=(!o&&n||t).__k=Ie(le,null,[e]),r||oe,oe,t.namespaceURI,!o&&n?[n]:r?null:t.firstChild?ae.call(t.childNodes):null,s,!o&&n?n:r?r.__e:t.firstChild,o,a),Et(s,e,a),e.props.children=null}ae=se.slice,x={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&!r.__)try{if((s=r.constructor)&&s.getDerivedStateFromError!=null&&(r.setState(s.getDerivedStateFromError(e)),a=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(e,o||{}),a=r.__d),a)return r.__E=r}catch(c){e=c}throw e}},yt=0,Wn=function(e){return e!=null&&e.constructor===void 0},ne.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=M({},this.state),typeof e=="function"&&(e=e(M({},n),this.props)),e&&M(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),ht(this))},ne.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ht(this))},ne.prototype.render=le,P=[],xt=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,vt=function(e,t){return e.__v.__b-t.__v.__b},re.__r=0,Oe=Math.random().toString(8),ee="__d"+Oe,j="__a"+Oe,bt=/(PointerCapture)$|Capture$/i,Ce=0,Ne=gt(!1),Pe=gt(!0),jn=0;var H,k,Ue,Nt,pe=0,Bt=[],w=x,Pt=w.__b,Ct=w.__r,Lt=w.diffed,It=w.__c,Rt=w.unmount,Dt=w.__;function ue(e,t){w.__h&&w.__h(k,e,pe||t),pe=0;var n=k.__H||(k.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function S(e){return pe=1,Xn(Wt,e)}function Xn(e,t,n){var o=ue(H++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Wt(void 0,t),function(c){var u=o.__N?o.__N[0]:o.__[0],p=o.t(u,c);u!==p&&(o.__N=[p,o.__[1]],o.__c.setState({}))}],o.__c=k,!k.__f)){var r=function(c,u,p){if(!o.__c.__H)return!0;var _=!1,d=o.__c.props!==c;if(o.__c.__H.__.some(function(m){if(m.__N){_=!0;var f=m.__[0];m.__=m.__N,m.__N=void 0,f!==m.__[0]&&(d=!0)}}),s){var i=s.call(this,c,u,p);return _?i||d:i}return!_||d};k.__f=!0;var s=k.shouldComponentUpdate,a=k.componentWillUpdate;k.componentWillUpdate=function(c,u,p){if(this.__e){var _=s;s=void 0,r(c,u,p),s=_}a&&a.call(this,c,u,p)},k.shouldComponentUpdate=r}return o.__N||o.__}function O(e,t){var n=ue(H++,3);!w.__s&&Gt(n.__H,t)&&(n.__=e,n.u=t,k.__H.__h.push(n))}function Ht(e){return pe=5,He(function(){return{current:e}},[])}function He(e,t){var n=ue(H++,7);return Gt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Ft(){var e=ue(H++,11);if(!e.__){for(var t=k.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function Kn(){for(var e;e=Bt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ce),t.__h.some(Be),t.__h=[]}catch(n){t.__h=[],w.__e(n,e.__v)}}}w.__b=function(e){k=null,Pt&&Pt(e)},w.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Dt&&Dt(e,t)},w.__r=function(e){Ct&&Ct(e),H=0;var t=(k=e.__c).__H;t&&(Ue===k?(t.__h=[],k.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(ce),t.__h.some(Be),t.__h=[],H=0)),Ue=k},w.diffed=function(e){Lt&&Lt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Bt.push(t)!==1&&Nt===w.requestAnimationFrame||((Nt=w.requestAnimationFrame)||Qn)(Kn)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ue=k=null},w.__c=function(e,t){t.some(function(n){try{n.__h.some(ce),n.__h=n.__h.filter(function(o){return!o.__||Be(o)})}catch(o){t.some(function(r){r.__h&&(r.__h=[])}),t=[],w.__e(o,n.__v)}}),It&&It(e,t)},w.unmount=function(e){Rt&&Rt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{ce(o)}catch(r){t=r}}),n.__H=void 0,t&&w.__e(t,n.__v))};var Ut=typeof requestAnimationFrame=="function";function Qn(e){var t,n=function(){clearTimeout(o),Ut&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);Ut&&(t=requestAnimationFrame(n))}function ce(e){var t=k,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),k=t}function Be(e){var t=k;e.__c=e.__(),k=t}function Gt(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Wt(e,t){return typeof t=="function"?t(e):t}var l=dt.bind(Ie);var jt=250,eo=3e3,Vt=1500,to=8e3,no=2e4;function _e(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let r=null,s=[],a=jt,c=0,u=(h,g)=>s.push(setTimeout(g,h));function p(){s.forEach(clearTimeout),s=[]}function _(){c+=1,p(),r&&(r.onopen=r.onmessage=r.onclose=null,r.close(),r=null)}function d(){_(),r=new WebSocket(location.origin.replace(/^http/,"ws")+e),u(Vt,()=>c>1&&n("offline")),u(to,i),r.onopen=()=>{p(),s.push(setInterval(()=>r.send(new Uint8Array(1)),no)),a=jt,n("live"),c>1&&ut()},r.onmessage=h=>t(JSON.parse(h.data)),r.onclose=i}async function i(){_();let h=c;u(Vt,()=>n("offline"));let g=o&&await it(o).then(()=>!1,v=>v.status===401);h===c&&(p(),n(g?"unpaired":"offline"),!g&&(u(a,d),a=Math.min(a*2,eo)))}let m=new AbortController,f=(h,g)=>addEventListener(h,g,{signal:m.signal});return f("visibilitychange",()=>document.hidden||d()),f("pageshow",h=>h.persisted&&d()),f("online",d),f("offline",d),f("focus",()=>r||d()),d(),{send(h){return r?.readyState!==WebSocket.OPEN?!1:(r.send(JSON.stringify(h)),!0)},reopen:d,close(){m.abort(),_()}}}var qt=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,C=(e,t,n=`${t}s`)=>e?qt(e,t,n):`No ${n}`,L=e=>C(e,"die","dice"),Fe=e=>qt(e,"bonus die","bonus dice");var oo={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},V=e=>`${Math.round(e*100)}%`,Yt=e=>e==="success"||e==="critical",I=e=>e.mode==="overflow"?e.overflow:null,Zt=(e,t)=>e.players.find(({player:n})=>n===t),me=(e,{player:t,move:n})=>`${Zt(e,t).name} ${oo[n]}`;function q({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Jt(e){let{consequences:t,resistible:n,reclaimer:o,last:r}=e;return o?`An extra benefit, and ${Zt(e,o).name} may try for a stone.`:!t||r.move==="reclaim"?"":`${C(t,"consequence")}.${n?" Another player may resist one with a stone.":""}`}function zt({bet:e,afloat:t,sunk:n}){let o=t>=e?", won":n?", lost":"";return`Bet ${e}${o} \xB7 ${n?`sank after ${t}`:`${t} afloat`}`}function de(e){return e?`Overflow. ${`The water is ${V(e.water)} of the way to the rim, and the Boat ${V(e.boat)} of the way to sinking.`} ${q(e)}`.trim():"Overflow. No game yet."}var so=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),fe=e=>e.mode==="overflow"?de(e.overflow):so([e.label,e.detail,L(e.dice),e.paused&&"Paused"]),Xt=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label;var ro=(e,t)=>e?.campaign===t.campaign&&t.news.beat===e?.news.beat+1;function Kt(e){let[t,n]=S({view:Me("/api/live"),fresh:!1}),[o,r]=S("connecting");return O(()=>{let s=null;return _e("/api/live",{onMessage(a){let c=ro(s,a);s=a,c&&a.cues.forEach(({cue:u,after_ms:p})=>setTimeout(()=>e.play(u),p)),n({view:a,fresh:c})},onStatus(a){s=null,a==="live"&&!e.muted&&e.loadAll(),r(a)}}).close},[]),{...t,status:o}}var Qt=e=>e.news.items.filter(t=>t.kind==="reveal");var en=e=>e.news.items.filter(t=>t.kind!=="reveal"&&!Xt(t,e)).map(t=>t.text);var tn=["drop","rattle","clear","bell","hit","reveal","refusal","splash","stone","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];var nn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},on=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],sn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],rn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Ge=[178,196,200],an=[[58,64,66],[27,30,32]];var ln=6;var cn={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},pn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var We=80,un={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var Y=-24,Z=34,he=21,je=`M-60 ${Y}C-60 16-42 ${Z}-20 ${Z}H20C42 ${Z} 60 16 60 ${Y}`,ao=`M-27 0C-27 14-18 ${he}-9 ${he}H9C18 ${he} 27 14 27 0`,io=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,lo=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],co={water:0,boat:0,boat_stones:0,tests:0};function _n({name:e,share:t,side:n}){let o=`M${n*11} 84.3A85 85 0 0 ${n<0?1:0} ${n*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${o} />
    <path class="gauge-level" d=${o} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var mn=({name:e,words:t,value:n,x:o})=>l`<g class=${e}>
  <text class="bowls-value" x=${o} y="53">${n}</text>
  <text class="bowls-name" x=${o} y="62">${t}</text>
</g>`;function dn({game:e}){let{water:t,boat:n,boat_stones:o,sank:r,overflowed:s,variant:a}=e??co,c=Ft(),u=4+(Y-4)*t,p=r?Z-he-3:u-15*(1-n),_=a&&!r?Math.max(...e.players.map(i=>i.sunk?0:i.afloat)):o,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${de(e)}>
    <clipPath id=${c}><path d="${je}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${_n} name="of-water" share=${t} side=${-1} />
    <${_n} name="of-boat" share=${n} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${je} />
    <g clip-path="url(#${c})">
      <path class="bowls-water bowls-moving" d=${io} style=${{transform:`translateY(${u}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${p}px) rotate(${r?-9:0}deg)`}}>
      <path class="bowls-boat ${r?"swamped":""}" d=${ao} />
      ${lo.slice(0,_).map(([i,m],f)=>l`<ellipse class="bowls-stone tone-${f%3}" cx=${i} cy=${m} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${je}h3M-60 ${Y}h-3M-19 ${Z+2.5}h38" />
    ${s&&[1,-1].map(i=>l`
      <path class="bowls-spill" transform="scale(${i} 1)" d="M54 ${Y-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${mn} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":V(t)} />
    <${mn} name="of-boat" x=${22} words="Boat" value=${r?"Sunk":V(n)} />
  </svg>`}var fn=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${C(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${zt(e)}</span>`}
</span>`;function hn({game:e}){let{outcome:t}=e.last,n=Jt(e);return l`<div class="result">
    <p>${me(e,e.last)}: <b class=${Yt(t)?"passed":"error"}>${cn[t]}</b></p>
    ${n&&l`<p class="muted">${n}</p>`}
  </div>`}var $n=({game:e})=>l`<div class="ending">
  <p class="ending-words">${pn[e.ending]}</p>
  <p>${q(e)} ${C(e.tests,"Test")} in all.</p>
</div>`;var po=[40,150,255],gn=[...Array(ln).keys()],yn=({mode:e,scale:t,dice:n})=>t==="daily"?on[n]:rn[t??e]??sn[n],uo=(e,t,n)=>e.map((o,r)=>Math.trunc(o+(t[r]-o)*n)),J=e=>`rgb(${e.join(" ")})`,$e=e=>e.paused?Ge:e.mode==="overflow"?po:yn(e)[0];function xn(e){let{dice:t}=e;if(e.paused)return gn.map(s=>s<t?Ge:an[s%2]);let[n,o,r]=yn(e);return gn.map(s=>s<t?uo(n,o,s/Math.max(t-1,2)):r)}var bn="600 100px Cinzel, Georgia, serif",vn=document.createElement("canvas").getContext("2d"),qe=1.1,kn=document.fonts.load(bn).catch(()=>{});function Ve(e){return vn.font=bn,vn.measureText(e).width/100}function _o(e,t){let n=[];for(let o of e)n.length&&Ve((n.at(-1)+o).trim())<=t?n[n.length-1]+=o:n.push(o);return n.map(o=>o.trim())}function wn(e,t,n,o){let r=e.split(new RegExp("(?<=[ -])"));for(let s=o;;s*=.95){let a=t/s,c=_=>s<o/2.5&&Ve(_)>a?[..._]:[_],u=_o(r.flatMap(c),a);if(u.length*s*qe<=n&&u.every(_=>Ve(_)<=a)||s<2)return{size:s,lines:u}}}var ge=90,ye=71,mo=2.6;function xe(e,t,n){let o=t*Math.PI/3+n*mo/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var fo=[0,1,2,3,4,5].map(e=>`M${xe(ge,e,1)}A${ge} ${ge} 0 0 1 ${xe(ge,e+1,-1)}L${xe(ye,e+1,-1)}A${ye} ${ye} 0 0 0 ${xe(ye,e,1)}Z`);function Tn({text:e,name:t,y:n,width:o,height:r,largest:s}){let[a,c]=S(!1);O(()=>{kn.then(()=>c(!0))},[]);let{size:u,lines:p}=He(()=>wn(e,o,r,s),[e,a]),_=d=>n+u*(.35+qe*(d-(p.length-1)/2));return l`
    <text class=${t} font-size=${u.toFixed(2)}>
      ${p.map((d,i)=>l`<tspan x="0" y=${_(i).toFixed(2)}>${i?" ":""}${d}</tspan>`)}
    </text>
  `}function ho({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function $o({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${ho} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(n=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${n})" />`)}
    </g>
  `}function Sn({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${fe(e)}
      style=${{"--tint":J($e(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${xn(e).map((t,n)=>l`
        <path class="clock-segment ${n<e.dice?"lit":""}" d=${fo[n]} style=${{color:J(t)}} />
      `)}
      <${$o} view=${e} />
      <${Tn} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${Tn} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":L(e.dice)}</text>
    </svg>
  `}var go=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${nn[e]?.map(([t,n])=>l`
      <circle cx=${18+9*t} cy=${18+9*n} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function ve({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${L(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(n=>l`<${go} face=${n} />`)}
    </span>
  `}var En=({view:e})=>l`<div class="dial">
  ${e.mode==="overflow"?l`<${dn} game=${e.overflow} />`:l`<${Sn} view=${e} />`}
</div>`;function An(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Mn(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var yo=1e3,be=class{#o=new Map;#e=null;#n=null;#t;#s;constructor(t,{muted:n=!1}={}){this.#s=`${t}.muted`,this.#t=An(this.#s)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#n&&(this.#n.gain.value=t?0:1),Mn(this.#s,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#e,{gain:this.#t?0:1}),this.#n.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}loadAll(){tn.forEach(t=>this.load(t))}load(t){if(!this.#o.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#o.delete(t),null));this.#o.set(t,n)}return this.#o.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[r]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!r||performance.now()-o>yo)return;let s=new AudioBufferSourceNode(this.#e,{buffer:r});s.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#n),s.start()}};var Ye=({view:e})=>l`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${e.effects.map(({name:t,words:n})=>l`<li><span>${t}</span> <span class="muted">${n}</span></li>`)}
    </ul>
  </section>
`;Ye.when=e=>e.effects.length>0;var Ze=({view:e})=>l`
  <section class="card fate"><h2>The ending</h2><${$n} game=${e.overflow} /></section>
`;Ze.when=e=>I(e)?.ended;var Je=({view:e})=>l`
  <section class="card fate"><h2>The last round</h2><p>${q(e.overflow)}</p></section>
`;Je.when=e=>I(e)?.last_round;var ze=({view:{overflow:e}})=>l`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${me(e,e.declared)}</p></section>
`;ze.when=e=>I(e)?.declared;var Xe=({view:e})=>l`
  <section class="card"><h2>Last result</h2><${hn} game=${e.overflow} /></section>
`;Xe.when=e=>I(e)?.last&&!e.overflow.ended&&!e.overflow.declared;var Ke=({view:e})=>l`
  <section class="card ${e.overflow.players.length>6?"crowd":""}">
    <h2>Players</h2>
    <ul class="rows">
      ${e.overflow.players.map(t=>l`<li><span>${t.name}</span> <${fn} player=${t} /></li>`)}
    </ul>
  </section>
`;Ke.when=I;var F=e=>e.characters.filter(({side:t})=>t==="party"),N=(e,t)=>e.characters.find(({character:n})=>n===t)?.name??"The party";var xo=5,vo=12,bo=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function U({count:e,kind:t="total",label:n}){let o=e>xo;return l`<span class="counter-chips of-${t} ${o?"piled":""}" role="img" aria-label=${n?`${n}: ${e}`:e}>
    ${e?Array.from({length:o?3:e},bo):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function On({marked:e,size:t,label:n}){let o=t??e,r=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${o>vo?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${n?`${n}: ${r}`:r}>
    ${Array.from({length:o},(s,a)=>l`<i class="counter-box ${a<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:r}</b>
  </span>`}function ke(e,t){let n=un[e]?.[t];if(!n)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return n}var Nn=new Map;function G(e){let[,t]=S(0);function n(o){Nn.set(e,o),t(r=>r+1)}return[Nn.get(e)??"",n]}function b({seat:e,onTap:t,off:n,primary:o,children:r,...s}){let a=!!(n||e.busy);return l`<button type="button" class="button ${o?"primary":""} ${n?"":"able"}" aria-disabled=${a}
    onClick=${()=>a||t()} ...${s}>${r}</button>`}function Qe({label:e,value:t,least:n=0,most:o,onChange:r}){let s=(a,c,u,p)=>l`<button type="button" class="button" aria-label="${e}: ${u}"
    aria-disabled=${p} onClick=${()=>p||r(t+a)}>${c}</button>`;return l`<div class="stepper">
    <span>${e}</span>
    ${s(-1,"\u2212","fewer",t<=n)}<b>${t}</b>${s(1,"+","more",t>=o)}
  </div>`}var W=({label:e,value:t,onInput:n,...o})=>l`<label class="field">
  <span>${e}</span><input value=${t} onInput=${r=>n(r.target.value)} ...${o} />
</label>`,Pn=({label:e,on:t,onChange:n})=>l`<label class="tick">
  <input type="checkbox" checked=${t} onChange=${()=>n(!t)} /> ${e}
</label>`;function ko({count:e,complication:t}){return t===null?`${L(e)}, in secret. Only the GM knows.`:t?"A Complication!":"No Complication."}var et=({view:{last_roll:e}})=>l`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${ve} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${ko(e)}</p>
  </section>
`;et.when=e=>e.last_roll&&!e.awaiting&&e.mode!=="overflow";var tt=({view:{awaiting:e}})=>l`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${ve} roll=${{count:e.count,faces:null}} />
    <p>The GM is throwing ${L(e.count)}${e.secret?", in secret":""}.</p>
  </section>
`;tt.when=e=>e.awaiting;var we=({view:e,kind:t})=>e.news.items.filter(n=>n.kind===t&&n.roll).map(({roll:n,text:o})=>l`
    <p class="news-dice"><${ve} roll=${n} /> <span>${o}</span></p>
  `);function wo({it:{offer:e,text:t,price:n,bonus_dice:o},seat:r}){let s=a=>()=>r.send("answer_break",{offer:e,accept:a});return l`<div class="inset">
    <h3>A lucky break, for ${n} Tension</h3>
    <p>${t}${o>0&&l` <span class="muted">(${Fe(o)})</span>`}</p>
    ${r.me&&l`<div class="taps">
      <${b} seat=${r} onTap=${s(!1)}>Decline<//>
      <${b} seat=${r} onTap=${s(!0)} primary>Accept<//>
    </div>`}
  </div>`}function To({view:e,seat:t}){let{activities:n,coin:o,picks:r}=e.party.interlude,s=r[t.character]?.activity,a=(c,u)=>()=>t.act("pick_activity",{activity:c,coin:u});return l`<div class="inset">
    <h3>Interlude</h3>
    ${F(e).map(({character:c,name:u})=>{let{activity:p,for_coin:_=[]}=r[c]??{};return l`<p>${u}: <span class="muted">${[p??"choosing",..._.map(d=>`${d} (coin)`)].join(", ")}</span></p>`})}
    ${t.me?l`
      <div class="taps">
        ${n.map(c=>l`<${b} seat=${t} aria-pressed=${c===s} onTap=${a(c,!1)}>${c}<//>`)}
      </div>
      ${o&&s&&l`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${n.map(c=>l`<${b} seat=${t} onTap=${a(c,!0)}>Buy ${c}<//>`)}</div>
      </details>`}
    `:l`<p class="muted"><small>On offer: ${n.join(", ")}${o&&". Coin buys more"}.</small></p>`}
  </div>`}function So({asked:e,seat:t}){let[n,o]=G("break");return l`<div class="hand">
    ${!e&&l`<${W} label="What luck do you hope for?" ...${ke("ask_break","text")} value=${n} onInput=${o} />`}
    <div class="taps">
      <${b} seat=${t} onTap=${()=>e?t.act("drop_ask"):t.act("ask_break",{text:n},()=>o(""))}>
        ${e?"Withdraw your request":"Ask for a lucky break"}
      <//>
    </div>
  </div>`}function nt({view:e,seat:t}){let{tension:n,bars:o,offers:r,artefacts:s,asks:a,interlude:c,bonus_dice:u}=e.party;return l`<section class="card economy party-tension">
    <h2>Party Tension <${U} count=${n} kind="tension" label="Party Tension" /></h2>
    ${r.map(p=>l`<${wo} key=${p.offer} it=${p} seat=${t} />`)}
    ${c&&l`<${To} view=${e} seat=${t} />`}
    ${Object.entries(a).map(([p,_])=>l`<p class="muted">${N(e,p)} asks for a lucky break${_&&`: ${_}`}</p>`)}
    ${u>0&&l`<p class="agreed">${Fe(u)} in hand</p>`}
    <ul class="rows">
      ${o.map(({name:p,side:_,marked:d,size:i,full:m})=>l`<li class=${_}>
        <span>${p} <small class="muted">${m?"complete":_==="party"?"plot":"antagonist"}</small></span>
        <${On} marked=${d} size=${m?d:i} label=${p} />
      </li>`)}
      ${s.map(({name:p,charges:_,most:d})=>l`<li><span>${p}</span> <span class="muted">${_} of ${d} charges</span></li>`)}
    </ul>
    <${we} view=${e} kind="fortune" />
    ${t.me&&l`<${So} key="asking" asked=${Object.hasOwn(a,t.character)} seat=${t} />`}
  </section>`}nt.when=e=>e.party.on;var Eo=(e,t,n)=>Math.max(t,Math.min(e,n));function Cn({limits:e,groups:t,seat:n}){let{least_per_move:o,most_per_move:r}=e,[s,a]=S(o),[c,u]=G("purpose"),p=Eo(s,o,r),_=d=>()=>n.act("ready_points",{amount:p,...d});return n.me.moved?l`<p class="muted">You have readied in this round.</p>`:n.me.points?l`
    ${r>o&&l`<${Qe} label="Points to ready" value=${p} least=${o} most=${r} onChange=${a} />`}
    <div class="taps">
      <${b} seat=${n} onTap=${_()} primary>Ready ${p}<//>
      ${t.map(({group:d,name:i})=>l`<${b} seat=${n} onTap=${_({group:d})}>Ready ${p} in ${i}<//>`)}
      ${Object.keys(n.me.special).map(d=>l`<${b} seat=${n} onTap=${_({purpose:d})}>Ready ${p} for ${d}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${W} label="Purpose, such as damage" maxlength=${We} value=${c} onInput=${u} />
      <div class="taps"><${b} seat=${n} off=${!c.trim()} onTap=${_({purpose:c.trim()})}>Ready for this purpose<//></div>
    </details>
  `:l`<p class="muted">You have no more points to ready.</p>`}function Ln({limits:e,groups:t,seat:n}){let{me:o}=n,[r,s]=S({}),[a,c]=S(!0),u=[{field:"own",key:"",name:"your pool",holds:o.ready},...t.map($=>({field:"shared",key:$.group,name:$.name,holds:$.ready,asked:$.asks[o.character]})),...Object.entries(o.special).map(([$,T])=>({field:"special",key:$,name:`the ${$} pool`,holds:T}))].filter(({holds:$})=>$);if(!u.length)return null;let p=u.find(({asked:$})=>$>0),_=p??u[0],d={[_.field]:{key:_.key,amount:p?.asked??1},...r},i=({field:$,key:T,holds:R})=>d[$]?.key===T?Math.min(d[$].amount,R):0,m=u.filter(i),f=m.reduce(($,T)=>$+i(T),0),[h,g]=["shared","special"].map($=>m.find(({field:T})=>T===$)),v={...Object.fromEntries(m.map($=>[$.field,i($)])),group:h?.key,purpose:g?.key,roll:a},y=({key:$},T)=>()=>n.act("ask_consent",{group:$,amount:T}),E=h&&t.find($=>$.group===h.key).members.length>1;return l`
    ${u.map($=>l`<${Qe} key="${$.field} ${$.key}" label="From ${$.name}" value=${i($)}
      most=${Math.min($.holds,e.spend_cap)} onChange=${T=>s({...d,[$.field]:{key:$.key,amount:T}})} />`)}
    <${Pn} label="Roll action dice" on=${a} onChange=${c} />
    <div class="taps">
      ${p&&l`<${b} key="withdraw" seat=${n} onTap=${y(p,0)}>Withdraw<//>`}
      ${E&&l`<${b} key="ask" seat=${n} onTap=${y(h,i(h))}>Ask for ${i(h)}<//>`}
      <${b} key="spend" seat=${n} primary off=${!f} onTap=${()=>n.act("spend_points",v,()=>s({}))}>Spend ${f}<//>
    </div>
  `}function In({seat:e}){let{experience:t,aspects:n}=e.me,[o,r]=G("aspect"),[s,a]=G("experience"),c=Number(s||1),u=!Number.isInteger(c)||c<1,p=(_,d)=>()=>e.act(_,{aspect:d,amount:c});return!t&&!Object.keys(n).length?null:l`<details>
    <summary>Experience</summary>
    <${W} label="How much" inputmode="numeric" placeholder="1" maxlength=${String(ke("ready_experience","amount").max).length} value=${s} onInput=${a} />
    ${u&&l`<p class="error">Give a whole number, 1 or more.</p>`}
    <${W} label="Aspect, such as skills" maxlength=${We} value=${o} onInput=${r} />
    <div class="taps">
      <${b} seat=${e} off=${u||!o.trim()} onTap=${p("ready_experience",o.trim())}>Ready experience<//>
      ${Object.keys(n).map(_=>l`<${b} key=${_} seat=${e} off=${u} onTap=${p("spend_experience",_)}>Spend on ${_}<//>`)}
    </div>
  </details>`}function Ao({it:e}){let t=[...Object.entries(e.special).filter(([,n])=>n).map(([n,o])=>l`<span>${n} <${U} count=${o} kind="ready" label="Ready for ${n}" /></span>`),e.experience>0&&l`<span>${e.experience} experience</span>`,...Object.entries(e.aspects).map(([n,o])=>l`<span>${o} ready for ${n}</span>`)].filter(Boolean);return l`<li class="holder">
    <span>${e.name}${e.side==="gm"&&l` <small class="muted">GM's</small>`}</span>
    <${U} count=${e.points} kind="total" label="${e.name}'s total" />
    <${U} count=${e.ready} kind="ready" label="${e.name}'s pool" />
    ${t.length>0&&l`<p class="extras muted">${t}</p>`}
  </li>`}function Mo({view:e,pool:t,spender:n,seat:o}){let r=t.consents[n]??{},s=t.members.filter(_=>_!==n),a=_=>_.map(d=>N(e,d)).join(", "),c=a(s.filter(_=>r[_]===!1)),u=a(s.filter(_=>r[_]!==!0)),p=o.me&&r[o.character];return l`<div class="extras">
    <p class=${c?"error":u?"muted":"agreed"}>
      ${N(e,n)} asks for ${t.asks[n]}: ${c?`refused by ${c}`:u?`waiting for ${u}`:"all agree"}
    </p>
    ${typeof p=="boolean"&&l`<${b} seat=${o} onTap=${()=>o.act("consent",{group:t.group,spender:n,given:!p,amount:t.asks[n]})}>
      ${p?"Refuse":"Agree"} after all
    <//>`}
  </div>`}var Oo=({view:e,pool:t,seat:n})=>l`<li class="holder group-pool">
  <span>${t.name} <small class="muted">${t.members.map(o=>N(e,o)).join(", ")} · this ${t.lasts}</small></span>
  <${U} count=${t.ready} kind="group" label=${t.name} />
  ${Object.keys(t.asks).map(o=>l`<${Mo} key=${o} view=${e} pool=${t} spender=${o} seat=${n} />`)}
</li>`;function ot({view:e,seat:t}){let{round:n,limits:o}=e.ready_pools,r={seat:t,limits:o,groups:e.groups.filter(({members:s})=>s.includes(t.character))};return l`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${n?`Round ${n}`:"No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${e.characters.map(s=>l`<${Ao} key=${s.character} it=${s} />`)}
      ${e.groups.map(s=>l`<${Oo} key="pool ${s.group}" view=${e} pool=${s} seat=${t} />`)}
    </ul>
    <${we} view=${e} kind="spend" />
    ${t.me&&l`<div class="hand">
      ${n>0&&l`<${Cn} ...${r} />`}
      <${Ln} ...${r} />
      <${In} seat=${t} />
    </div>`}
  </section>`}ot.when=e=>e.ready_pools.on;var st=[Ze,Je,ze,Xe,Ke,tt,ot,nt,et,Ye];var No=400,Rn={status:"none",character:null,code:null,taken:[]},z=e=>!!(e&&(e.ready_pools.on||e.party.on)&&F(e).length);function Dn(e){let[t,n]=S(Rn),[o,r]=S(!1),[s,a]=S(null),c=Ht({socket:null,busy:!1,unanswered:null}).current,u=z(e);O(()=>u?(c.socket=_e("/api/seat/live",{onMessage:n}),c.socket.close):n(Rn),[u]);async function p(m){if(c.busy)return!1;r(c.busy=!0),a(null);let f=new Promise(h=>setTimeout(h,No));try{return await m(),!0}catch({status:h,message:g}){return a(h?{message:g}:{message:"The box did not answer. Trying again is safe.",retry:()=>p(m)}),!1}finally{f.then(()=>r(c.busy=!1))}}let _=(m,f={},h=()=>{})=>p(async()=>{let g=JSON.stringify([m,f]);c.unanswered?.words!==g&&(c.unanswered={words:g,id:ct()});try{await Ae("/api/seat/commands",{...f,type:m,request_id:c.unanswered.id})}catch(v){throw v.status&&(c.unanswered=null),v}c.unanswered=null,h()}),d=m=>p(()=>m().then(()=>c.socket.reopen())),i=t.status==="seated"&&e?.characters.find(({character:m})=>m===t.character);return{...t,me:i||null,busy:o,trouble:s,send:_,act:(m,f,h)=>_(m,{character:t.character,...f},h),claim:m=>d(()=>Ae("/api/seat",{character:m})),leave:()=>d(()=>lt("/api/seat")),dismiss(){c.unanswered=null,a(null)}}}function Un({view:e,seat:t}){let n=N(e,t.character),o=r=>l`<div class="taps"><${b} seat=${t} onTap=${t.leave}>${r}<//></div>`;return l`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${t.status==="seated"&&l`<p>You play ${n}.</p>${o("Leave the seat")}`}
    ${t.status==="waiting"&&l`
      <p role="status">Waiting for the GM to seat you as ${n}. Your code is <b class="seat-code">${t.code}</b></p>
      ${o("Cancel")}
    `}
    ${t.status==="none"&&l`
      <p>Who do you play?</p>
      <div class="taps">
        ${F(e).map(({character:r,name:s})=>{let a=t.taken.includes(r);return l`<${b} key=${r} seat=${t} off=${a} onTap=${()=>t.claim(r)}>${s}${a&&" (taken)"}<//>`})}
      </div>
    `}
  </section>`}function Po(e,t){return!t||!e.ready_pools.on?[]:e.groups.filter(({members:n})=>n.includes(t.character)).flatMap(n=>Object.entries(n.asks).map(([o,r])=>({pool:n,spender:o,amount:r}))).filter(({pool:n,spender:o})=>o!==t.character&&typeof n.consents[o]?.[t.character]!="boolean")}var Bn=({view:e,seat:t})=>l`<div class="prompts" role="alert">
  ${Po(e,t.me).slice(0,1).map(({pool:{group:n,name:o},spender:r,amount:s})=>{let a=c=>()=>t.act("consent",{group:n,spender:r,given:c,amount:s});return l`<div class="card awaited" key="${n} ${r}">
      <p>${N(e,r)} asks to spend ${C(s,"point")} from ${o}.</p>
      <div class="taps">
        <${b} seat=${t} onTap=${a(!1)}>Refuse<//>
        <${b} seat=${t} onTap=${a(!0)} primary>Agree<//>
      </div>
    </div>`})}
  ${t.trouble&&l`<div class="banner refusal" key="trouble">
    <p>${t.trouble.message}</p>
    ${t.trouble.retry&&l`<${b} seat=${t} onTap=${t.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${t.dismiss}>Close</button>
  </div>`}
</div>`;var Co=160,Te=new be("players",{muted:!0});function Lo(){let[e,t]=S(!Te.muted);function n(){Te.muted=e,e||Te.loadAll(),t(!e)}return l`<button type="button" class="button" aria-pressed=${e} onClick=${n}>Sound</button>`}function Io({view:{date:e}}){return e&&l`
    <p class="today"><strong>${e.words}</strong> <span class="muted">${e.season}, year ${e.year}</span></p>
  `}function Ro({view:e,fresh:t}){let n=en(e);return l`
    <div class="news ${t?"fresh":""}" role="status">
      ${Qt(e).map(({text:o})=>l`
        <section class="card reveal ${o.length>Co?"long":""}" key="reveal ${e.news.beat}">
          <h2>Complication</h2>
          <p>${o}</p>
        </section>
      `)}
      ${n.length>0&&l`<p class=${I(e)?"spoken":"latest"} key=${e.news.beat}>${n.join(" \xB7 ")}</p>`}
      <span class="spoken">${fe(e)}</span>
    </div>
  `}function Do(){let{view:e,fresh:t,status:n}=Kt(Te),o=Dn(e),[r,s]=S(!1);O(()=>s(!1),[o.status]);let a=e?st.filter(c=>c.when(e)):[];return l`
    <div class="room ${n} ${o.me?"seated":""}" style=${e&&{"--mood":`${J($e(e)).slice(0,-1)} / 0.17)`}}>
      <header>
        <h1>Tension Clock</h1>
        ${z(e)&&l`
          <button type="button" class="button my-seat" aria-expanded=${r} onClick=${()=>s(!r)}>
            ${o.me?.name??"Take a seat"}
          </button>
        `}
        <${Lo} />
      </header>
      <div role="alert">
        ${n==="offline"&&l`
          <p class="banner"><strong>Offline.</strong> This may be out of date. It reconnects by itself.</p>
        `}
      </div>
      <main>
        ${e?l`
          <${En} view=${e} />
          <div class="beside">
            ${z(e)&&(r||o.status==="waiting")&&l`<${Un} view=${e} seat=${o} />`}
            <${Io} view=${e} />
            <${Ro} view=${e} fresh=${t} />
            ${a.map(c=>l`<${c} key=${st.indexOf(c)} view=${e} seat=${o} />`)}
          </div>
        `:l`<p class="muted">Looking for the box…</p>`}
      </main>
      ${z(e)&&l`<${Bn} view=${e} seat=${o} />`}
      <footer>
        <a href="/api/log.md">The story so far</a>
        <a href="/gm">GM console</a>
      </footer>
    </div>
  `}Ot(l`<${Do} />`,document.getElementById("app"));
